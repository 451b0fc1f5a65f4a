import { InputError, quote } from '../../sim/input-error.ts';
import { parsePlan, type ParsedPlan } from '../../sim/planact/parse-plan.ts';
import { listed } from '../../sim/words.ts';
import { defineFigure } from '../figure.ts';
import { result } from '../result.ts';
import { text, type Setting } from '../setting.ts';
import { REPLIES } from './replies.ts';

const expects = 'the numbers of lists, such as 2 or 1,3';
const pick: Setting<readonly number[]> = {
  label: 'The lists to take',
  default: [],
  expects,
  control: { kind: 'none' },
  parse(given) {
    const parts = given.match(/[^\s,]+/g) ?? [];
    if (parts.every((part) => /^[1-9]\d{0,5}$/.test(part))) return parts.map(Number);
    throw new InputError(`${quote(given)} is not ${expects}`);
  },
  format: String,
};

const settings = { text: text('The model’s reply', REPLIES.Chatty, { maxLength: 100_000, lines: 11 }), pick };

const MOST_NAMED = 10;

function refuseToGuess({ lists, doubt }: ParsedPlan): never {
  const names = lists
    .slice(0, MOST_NAMED)
    .map(({ leadIn, items }, at) => `${at + 1} (${quote(`${leadIn} ${items[0]}`.trim())})`);
  throw new InputError(`${doubt} Set pick to ${listed(names, 'or')}.`);
}

export default defineFigure({
  id: 'plan-parser',
  chapter: 'planact',
  title: 'From a model’s reply to a plan',
  summary:
    'Asked for a plan, a model replies with text. The application must find the plan in that text, or say why it cannot. The example replies are scripted.',
  caption: 'Type or paste any reply. This is the parser that PlanAct and Replan use.',
  height: 920,
  settings,
  results: { plan: result(settings, (given) => parsePlan(given.text, given.pick)) },
  columns: ['number', 'step'],
  rows(_, { plan }) {
    if (plan.doubt && plan.lists.length > 0) refuseToGuess(plan);
    return plan.steps.map((step, index) => ({ number: index + 1, step }));
  },
});
