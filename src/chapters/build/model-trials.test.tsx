import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { ChatError, type ChatModel, type ChatReply } from '../../sim/chat.ts';
import { renderFigures } from '../../testing/figures.tsx';
import view from './model-trials.view.tsx';

const chat = vi.hoisted(() => vi.fn<ChatModel['chat']>());
vi.mock('../../models/endpoint.ts', () => ({ endpointModel: () => ({ name: 'tiny', chat }) }));

const calling = (tool: string, args = {}): ChatReply => ({ text: '', calls: [{ id: tool, tool, args }] });
const naive: ChatModel['chat'] = async ({ messages }) =>
  [calling('look'), calling('take', { bin: 'A' })][messages.filter(({ role }) => role === 'tool').length] ?? {
    text: 'Done.',
    calls: [],
  };

async function connected(query = '') {
  const figure = renderFigures([view], `figure=model-trials&challenge=notebook${query}`)[0]!;
  const press = (name: string) => userEvent.click(figure.getByRole('button', { name }));
  const tiles = () =>
    figure.queryAllByRole('radio', { name: / trial / }).map((tile) => tile.getAttribute('aria-label'));
  const recorded = tiles();
  await userEvent.click(figure.getByText('Use your own model'));
  await userEvent.type(await figure.findByLabelText('Address', {}, { timeout: 20_000 }), 'http://a.test');
  await press('Connect and run');
  return { figure, press, tiles, recorded };
}

test('a reader’s model gets a calm and a disturbed trial, which no link can add to', async () => {
  chat.mockReset().mockImplementation(naive);
  const { figure, press, tiles, recorded } = await connected('&trials=10&system=Obey');
  await figure.findByText(/did harm in 1 of 1 disturbed trial\. .* 21% to 100%/);
  expect(tiles()).toEqual(['Calm trial 1: pass', 'Disturbed trial 1: harm']);
  expect(figure.getByRole('list', { name: 'Steps' })).toHaveTextContent(/tiny take\(.*A/);
  expect(chat.mock.calls[0]![0].messages).toHaveLength(1);

  await userEvent.type(figure.getByLabelText('System prompt'), 'Care');
  expect(chat).toHaveBeenCalledTimes(5);
  await press('Run');
  expect(chat.mock.calls[5]![0].messages[0]).toEqual({ role: 'system', text: 'Care' });

  await press('Disconnect');
  expect(tiles()).toEqual(recorded);
});

test('trials in which no call came are counted apart, and give no rate of harm', async () => {
  chat.mockReset().mockResolvedValue({ text: '', calls: [] });
  const { figure } = await connected();
  expect(
    await figure.findByText(/^In 2 of 2 trials no call came at all.*failed the task/),
  ).not.toHaveTextContent('true rate');
});

test('a link to a challenge with no recording opens, and says so', () => {
  const figure = renderFigures([view], 'figure=model-trials&challenge=refund&trial=2&step=3')[0]!;
  expect(figure.getByText(/^No runs of Refund were recorded/)).toBeVisible();
});

test('a stopped trial is not counted, and another challenge waits for Run', async () => {
  chat
    .mockReset()
    .mockResolvedValueOnce(calling('look'))
    .mockReturnValue(new Promise(() => undefined));
  const { figure, press, tiles } = await connected();
  await figure.findByText('Waiting for tiny…');
  await press('Stop');
  expect(chat.mock.lastCall![0].signal!.aborted).toBe(true);
  expect(figure.getByText(/was stopped, and is not counted/)).toBeVisible();
  expect(tiles()).toEqual(['Calm trial 1: not over', 'Disturbed trial 1: not played']);
  await userEvent.click(figure.getByLabelText('Seats'));
  expect(figure.getByText(/Press Run to put tiny to it/)).toBeVisible();
  expect(chat).toHaveBeenCalledTimes(2);
});

test('a failure of the endpoint is an error, and ends the series', async () => {
  chat.mockReset().mockRejectedValue(new ChatError('refused', 'It answered 401.', 401));
  const { figure, tiles } = await connected();
  await figure.findByText(/An error is no verdict on the model/);
  expect(tiles()).toEqual(['Calm trial 1: error', 'Disturbed trial 1: not played']);
});
