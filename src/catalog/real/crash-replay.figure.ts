import { defineFigure } from '../figure.ts';
import { result } from '../result.ts';
import { choice, LAST_STEP, stepSetting } from '../setting.ts';
import { crashesOf, STEP_NAMES, type Design } from './crashes.ts';

const agent = choice<Design>(
  'The agent uses',
  { plain: 'No key', key: 'A key', early: 'A key, “done” first' },
  'plain',
);

export default defineFigure({
  id: 'crash-replay',
  chapter: 'real',
  title: 'A crash, and a second try',
  summary:
    'A scripted agent reads its notes, pays an invoice, sends the receipt and writes “done”. Crash it after any step, and see what its second life does again.',
  caption: 'The agent is scripted. Its notes outlast a crash, and its memory does not.',
  height: 1000,
  settings: { agent, crash: choice('Crash just after', STEP_NAMES, 'pay'), step: stepSetting(LAST_STEP) },
  results: { crashes: result({ agent }, (given) => crashesOf(given.agent)) },
  rows: (_, { crashes }) =>
    crashes.map(({ after, frames }) => {
      const { payments = [], receipts = [] } = frames.at(-1)?.state.world ?? {};
      return { crash: after, payments: payments.length, receipts: receipts.length };
    }),
});
