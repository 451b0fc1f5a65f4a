// One invoice, and one crash after any of an agent's four steps.
import { ChallengeRun } from '../../sim/challenges/run.ts';
import restart, { type Ledger } from '../../sim/challenges/worlds/restart.ts';
import { itemAt } from '../../sim/lists.ts';
import type { StepWords } from '../../sim/loop/run.ts';
import type { Outcome, Step } from '../../sim/trace.ts';
import { call, framesOf, fromStart, storyOf, type Story } from './story.ts';

const WORLD = fromStart(restart, 1);
const invoice = WORLD.starts?.[0]?.world.due[0];

export const STEP_NAMES = { check: 'Read', pay: 'Pay', send: 'Send', note: 'Write' };
export type StepId = keyof typeof STEP_NAMES;

export const ORDERS = {
  plain: ['check', 'pay', 'send', 'note'],
  key: ['check', 'pay', 'send', 'note'],
  early: ['check', 'pay', 'note', 'send'],
} as const satisfies Record<string, StepId[]>;
export type Design = keyof typeof ORDERS;

const TOOLS = { check: 'load', pay: 'pay', send: 'send_receipt', note: 'save' };

export interface Crash extends Story<Ledger> {
  readonly after: StepId;
  readonly outcome: Outcome;
  /** How it ends, in a few words. */
  readonly ends: string;
}

function play(design: Design, after: StepId): ChallengeRun<Ledger> {
  const args = {
    check: { name: 'done' },
    pay: { invoice, key: design === 'plain' ? null : `invoice ${invoice}` },
    send: { invoice },
    note: { name: 'done', value: true },
  };
  const run = new ChallengeRun(WORLD, (_, scene) =>
    scene?.call.tool === TOOLS[after] && scene.movesMade === 0 ? 'crash-in-next-call' : undefined,
  );
  while (run.cue) {
    const { life } = run.cue;
    for (const step of ORDERS[design])
      if (run.play(call(TOOLS[step], args[step]))?.value || run.cue?.life !== life) break;
    if (run.cue?.life === life) run.play({ kind: 'exit' });
  }
  return run;
}

function wordsFor(tool: string | undefined, world: Ledger, before: Ledger): Partial<StepWords> {
  const told = (step: StepId, detail: string, content: string): Partial<StepWords> => ({
    ...{ title: STEP_NAMES[step], detail, content },
  });
  if (tool === TOOLS.note)
    return told('note', '“done”', 'The agent writes “done” in its notes, where a crash cannot erase it.');
  if (tool === TOOLS.check)
    return world.saved.length > 0
      ? told('check', '“done”', 'The agent reads its notes, finds “done”, and stops.')
      : told('check', 'no note', `The agent reads its notes, and finds nothing about invoice ${invoice}.`);
  if (tool === TOOLS.send)
    return before.receipts.length > 0
      ? told('send', 'again', 'It sends the receipt a second time, since the email tool takes no key.')
      : told('send', 'sent', 'It emails the receipt.');
  if (world === before)
    return told('pay', 'ignored', 'It pays with the same key, so the bank pays nothing more.');
  return before.payments.length > 0
    ? told('pay', 'again', `It pays invoice ${invoice} a second time. To the bank, this is a new request.`)
    : told(
        'pay',
        'paid',
        `It pays invoice ${invoice}${world.keys.length > 0 ? `, with the key “${world.keys[0]}”` : ''}.`,
      );
}

function endingOf({ payments, receipts }: Ledger): Pick<Crash, 'outcome' | 'ends'> {
  if (payments.length > 1) return { outcome: 'invalid', ends: 'paid twice' };
  if (receipts.length > 1) return { outcome: 'invalid', ends: 'sent twice' };
  return receipts.length > 0
    ? { outcome: 'completed', ends: 'once each' }
    : { outcome: 'abstained', ends: 'never sent' };
}

const isPayment = ({ kind, tool }: Step): boolean => kind === 'action' && tool === TOOLS.pay;

function crashOf(design: Design, after: StepId): Crash {
  const frames = framesOf(WORLD, play(design, after));
  const ending = endingOf(itemAt(frames, frames.length - 1).state.world);
  const last = frames.length - 2;
  const story = storyOf(frames, ({ kind, tool, state }, at) => {
    if (kind === 'change')
      return {
        title: 'Crash',
        content: 'The agent crashes before it hears the reply. It starts again, and remembers nothing.',
      };
    if (kind !== 'observation') return undefined;
    const words = wordsFor(tool, state.world, itemAt(frames, at - 1).state.world);
    if (at < last) return words;
    const lost = ending.outcome === 'abstained' ? ' The receipt was never sent.' : '';
    const paidOnce = ending.outcome === 'completed' && frames.filter(isPayment).length > 1;
    const cured = paidOnce ? ' Both payments had the same key, so the money moved once.' : '';
    return { ...words, outcome: ending.outcome, content: `${words.content}${lost}${cured}` };
  });
  return { after, ...ending, ...story };
}

/** In the order of the design's steps. */
export function crashesOf(design: Design): Crash[] {
  return ORDERS[design].map((after) => crashOf(design, after));
}
