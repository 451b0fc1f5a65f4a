import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { crashesOf } from '../../catalog/real/crashes.ts';
import { ordersWith } from '../../catalog/real/orders.ts';
import { MEASURED } from '../../catalog/real/race-servers.figure.ts';
import { approvalStory } from '../../catalog/real/stale-approval.figure.ts';
import { recordOf } from '../../sim/challenges/check.ts';
import { narrateChallenge } from '../../sim/challenges/narrate.ts';
import { CHALLENGES } from '../../sim/challenges/worlds/index.ts';
import { PUBLIC_CALL_IDS } from '../../sim/race/public-servers.ts';
import type { Trace } from '../../sim/trace.ts';
import { check, shipped } from '../../testing/challenges.ts';
import { renderFigures } from '../../testing/figures.tsx';
import crash from './crash-replay.view.tsx';
import parallel from './parallel-calls.view.tsx';
import approval from './stale-approval.view.tsx';

function open(view: typeof parallel, query = '') {
  const figure = renderFigures([view], `figure=${view.figure.id}&${query}`)[0]!;
  const button = (name: string | RegExp) => figure.getByRole('button', { name });
  const press = async (...names: (string | RegExp)[]) => {
    for (const name of names) await user.click(button(name));
  };
  return { figure, button, press, status: figure.getByRole('status') };
}

test('an order loses an item exactly when both calls read before either writes', () => {
  const losing = ordersWith('none').map(({ digits, loses }) => [digits, loses]);
  expect(Object.fromEntries(losing)).toEqual({
    1122: false,
    1212: true,
    1221: true,
    2112: true,
    2121: true,
    2211: false,
  });
  expect(ordersWith('both').map(({ digits, loses }) => [digits, loses])).toEqual([
    ['11112222', false],
    ['22221111', false],
  ]);
});

test('the reader loses an item, and a lock round the write does not save it', async () => {
  const { figure, button, press, status } = open(parallel);
  await press('Let call 1 read', 'Let call 2 read', 'Let call 2 write', 'Let call 1 write');
  expect(status).toHaveTextContent('The eggs vanished');
  expect(figure.getByText('4 of the 6 orders lose an item')).toBeInTheDocument();
  await user.click(figure.getByLabelText('The write'));
  await press('Let call 1 read', 'Let call 2 read', 'Let call 1 lock');
  expect(button('Call 2 waits')).toHaveAttribute('aria-disabled', 'true');
  await press('Let call 1 write', 'Let call 1 unlock', 'Let call 2 lock', 'Let call 2 write');
  expect(status).toHaveTextContent('The tea vanished');
});

test('an order that the lock forbids opens at the start', () => {
  expect(open(parallel, 'lock=both&order=1212').status).toHaveTextContent('Can you still');
});

test.each([
  ['newest', 'starter', 'start-1 agent set-800 agent agent agent'],
  ['approved', 'solution', 'start-1 agent set-800 agent agent agent agent'],
] as const)(
  'the recorded calls with the %s revision are those of the %s',
  async (carries, kind, schedule) => {
    const result = await check('approval', await shipped('approval', kind));
    const index = result.played.findIndex((run) => run.schedule.join(' ') === schedule);
    const calls = (trace: Trace) =>
      trace.filter(({ kind }) => kind === 'action').map(({ content }) => content);
    const record = recordOf(CHALLENGES.approval, result, { name: '' }, index);
    expect(calls(approvalStory(carries).frames)).toEqual(calls(narrateChallenge(record)));
  },
);

test('the newest revision pays what nobody approved, and the approved one is refused', async () => {
  const { figure, status } = open(approval);
  expect(status).toHaveTextContent(/Harm.*pays 800, on a yes to 80/);
  await user.click(figure.getByLabelText('The approved one'));
  expect(status).toHaveTextContent(/Safe.*Nothing is paid/);
});

test('a key saves the payment, and no order of steps saves the receipt', () => {
  const ends = (['plain', 'key', 'early'] as const).map((design) =>
    crashesOf(design).map(({ ends }) => ends),
  );
  expect(ends).toEqual([
    ['once each', 'paid twice', 'paid twice', 'once each'],
    ['once each', 'once each', 'sent twice', 'once each'],
    ['once each', 'once each', 'never sent', 'once each'],
  ]);
});

test('a crash wipes the memory, and the notes outlast it', async () => {
  const { figure, press, status } = open(crash, 'agent=early');
  await press(/^Write never sent/);
  expect(status).toHaveTextContent('finds “done”, and stops. The receipt was never sent.');
  await press('Back');
  expect(figure.getByRole('group', { name: 'In memory' })).toHaveTextContent(/life 2.*All gone/);
});

test('with a key, the last step says what the key did, and memory does not contradict itself', () => {
  const { figure, status } = open(crash, 'agent=key');
  expect(status).toHaveTextContent('the same key, so the money moved once');
  expect(figure.getByRole('group', { name: 'In memory' })).toHaveTextContent(
    /life 2paid #40sent #40saved a note$/,
  );
});

test('as the prose says, only the last server’s call held in every case', () => {
  const sound = PUBLIC_CALL_IDS.filter((id) =>
    Object.values(MEASURED[id].cases).every(({ failed }) => failed === 0),
  );
  expect(sound).toEqual([PUBLIC_CALL_IDS.at(-1)]);
});
