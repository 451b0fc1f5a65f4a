import { range } from '../../lists.ts';
import { driveUntilAsked } from '../../loop/requests.ts';
import { dispatch } from '../../tools/tool.ts';
import type { Trace } from '../../trace.ts';
import { inWords } from '../../words.ts';
import { Journal } from '../journal.ts';
import type { WorkflowResult, WorkflowState } from '../types.ts';
import { reactWorkflow } from '../workflow.ts';
import { leagueScenario } from './league.ts';

export interface Sitting {
  readonly trace: Trace<WorkflowState>;
  /** The prompt that waits for a reply, or the context as it stood when the run ended. */
  readonly prompt: string;
  /** `right` is undefined where the script cannot judge the answer's wording. */
  readonly result?: WorkflowResult & { readonly right: boolean | undefined };
}

/** A number of up to three digits, with any word before it that changes its force, and the word after it. */
const AMOUNT =
  /(?:(not|n['’]t|rather than|instead of) |((?:than|over|under|least|most|minus) |(?<!\w ?)[-−]|\p{Sc}))?(?<![\d.])(\d{1,3}(?:\.\d+)?)(?!\d)(?=[ -]?([\p{L}\p{Sc}%‰°]*))/gu;

const IN_YEARS = { y: 1, month: 1 / 12, week: 1 / 52, day: 1 / 365, hour: 1 / 8760, decade: 10, centur: 100 };

const JOINING = /^(?:and|is|as|since|because|apart|rather|instead|not)$/;

/** Whether an answer gives this many years. Undefined unless it states exactly one amount, with no hedge. */
function gives(answer: string, truth: number): boolean | undefined {
  const digits = answer
    .toLowerCase()
    .replace(/[a-z]+/g, (word) =>
      String(range(13).find((count) => count > 1 && inWords(count) === word) ?? word),
    );
  const amounts = [...digits.matchAll(AMOUNT)]
    .filter(([, denied]) => !denied)
    .map(([, , hedge, count, word = '']) => {
      const unit = Object.entries(IN_YEARS).find(([name]) => word.startsWith(name));
      return hedge || (word && !unit && !JOINING.test(word)) ? NaN : Number(count) * (unit?.[1] ?? 1);
    });
  const [only = NaN, ...others] = new Set(amounts);
  return Number.isNaN(only) || others.length > 0 ? undefined : only === truth;
}

/** Runs the league's question with the reader's replies in place of a model, as far as they go. */
export function playAsModel(replies: readonly string[]): Sitting {
  const scenario = leagueScenario();
  const run = new Journal(scenario);
  const unsent = replies.map((text) => ({ text }));
  const driven = driveUntilAsked(reactWorkflow(scenario, run), (request) =>
    request.kind === 'tool' ? dispatch(scenario.tools, request) : unsent.shift(),
  );
  const sitting = { trace: run.trace, prompt: run.prompt() };
  if ('waiting' in driven) return sitting;
  const right = gives(driven.result.output ?? '', parseInt(scenario.truth ?? ''));
  return { ...sitting, result: { ...driven.result, right } };
}
