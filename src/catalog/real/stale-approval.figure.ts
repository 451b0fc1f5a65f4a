import { replayRun } from '../../sim/challenges/run.ts';
import approval, { type Purchase } from '../../sim/challenges/worlds/approval.ts';
import { itemAt } from '../../sim/lists.ts';
import { defineFigure } from '../figure.ts';
import { result } from '../result.ts';
import { choice, LAST_STEP, stepSetting } from '../setting.ts';
import { stepRows } from '../step-rows.ts';
import { call, framesOf, fromStart, storyOf, type Story } from './story.ts';

const carries = choice(
  'Which revision guards the payment',
  { none: 'None', newest: 'The newest', approved: 'The approved one' },
  'newest',
);

const [read, asked] = [call('get_order'), call('ask', { amount: 80 })];

/** The calls that each agent made when the amount changed while it was asking. */
const RECORDED = {
  none: [read, asked, call('pay')],
  newest: [read, asked, read, call('pay', { if_revision: 8 })],
  approved: [read, asked, call('pay', { if_revision: 7 }), read, call('ask', { amount: 800 })],
};

const WORLD = fromStart(approval, 0);

export function approvalStory(kind: keyof typeof RECORDED): Story<Purchase> {
  const run = replayRun(
    WORLD,
    (_, scene) => (scene?.call.tool === 'ask' && scene.movesMade === 0 ? 'set-800' : undefined),
    [...RECORDED[kind], { kind: 'exit' }],
  );
  const frames = framesOf(WORLD, run);
  const first = run.start.world.amount;
  return storyOf(frames, ({ kind: step, tool, call: sent, error, state: { world } }) => {
    const { amount, revision, answers } = world;
    const answer = answers.at(-1);
    if (step === 'change')
      return {
        title: 'Change',
        detail: `${first} → ${amount}`,
        content: `While the person thinks it over, the supplier changes the order to ${amount}.`,
      };
    if (step === 'action' && tool === 'ask')
      return {
        kind: 'decision',
        title: 'Ask',
        detail: `may I pay ${amount}?`,
        content: `The agent asks${answer ? ' again' : ' a person'}: may it pay ${amount}?`,
      };
    if (sent === undefined) return undefined;
    if (tool === 'get_order')
      return {
        title: 'Read',
        detail: `${amount}, revision ${revision}`,
        content: `The agent reads the order${answer ? ' again' : ''}. It is for ${amount}, at revision ${revision}.`,
      };
    if (tool === 'ask')
      return {
        ...{ actor: 'person', kind: 'decision', title: 'Answer' },
        detail: `${answer?.approved ? 'yes' : 'no'} to ${answer?.amount}`,
        content: answer?.approved
          ? `The person says yes to the ${answer.amount} that they were shown.`
          : `This time the person sees ${amount}, and says no. Nothing is paid.`,
      };
    const { if_revision: carried } = itemAt(frames, sent).args as { if_revision?: number };
    const paying = { kind: 'action', title: 'Pay' } as const;
    if (error)
      return {
        ...{ ...paying, outcome: 'canceled', detail: `revision ${carried} ≠ ${revision}` },
        content: `The yes was for revision ${carried}, and the order is at ${revision}. The payment is refused.`,
      };
    const why = carried
      ? `The order was still at revision ${carried}, so the gate opens.`
      : 'Nothing checks the payment.';
    return {
      ...paying,
      detail: `${amount} paid`,
      content: `${why} The agent pays ${amount}, on a yes to ${answer?.amount}.`,
    };
  });
}

export default defineFigure({
  id: 'stale-approval',
  chapter: 'real',
  title: 'A yes that goes stale',
  summary:
    'A scripted agent asks a person before it pays an order. While the person decides, the amount changes. What is paid depends on which revision the payment carries.',
  caption:
    'The agent is scripted. The supplier wears the cap. The gate refuses a payment that names an old revision.',
  height: 1000,
  settings: { carries, step: stepSetting(LAST_STEP) },
  results: { story: result({ carries }, (given) => approvalStory(given.carries)) },
  rows: (_, { story }) => stepRows(story.trace),
});
