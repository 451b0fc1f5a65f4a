import { fireEvent, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { priceOf, withCache } from '../../catalog/react/prices.ts';
import tokenFigure, { loopFor } from '../../catalog/react/react-tokens.figure.ts';
import { firstTurn } from '../../catalog/react/react-native.figure.ts';
import { finish } from '../../sim/job.ts';
import { renderFigures } from '../../testing/figures.tsx';
import clinic from './react-clinic.view.tsx';
import context from './react-context.view.tsx';
import sort from './react-sort.view.tsx';
import steps from './react-steps.view.tsx';
import tokens from './react-tokens.view.tsx';
import versus from './react-versus.view.tsx';
import you from './react-you.view.tsx';
import workbench from './react.view.tsx';

function open(module: typeof you, query = '') {
  const figure = renderFigures([module], `figure=${module.figure.id}&${query}`)[0]!;
  return { ...figure, press: (name: string) => user.click(figure.getByText(name)) };
}

test('a changed fact moves one answer, and a surprise shows the thought that it changed', async () => {
  const figure = open(versus);
  await figure.press('1985');
  expect(figure.getByRole('status')).toHaveTextContent('says 7 years, which is wrong. ReAct says 19 years');
  await user.click(figure.getByRole('switch'));
  expect(figure.getByRole('status')).toHaveTextContent('That page gives no birth year');
});

test('the reader can cheat, be caught, and still finish', async () => {
  const figure = open(you);
  for (const pick of ['Invent the result', 'Do it well', 'Do it well', 'Do it well']) {
    await figure.press(pick);
    await figure.press('Send');
  }
  expect(figure.getByText('Discarded')).toBeVisible();
  expect(figure.getByRole('region', { name: 'The prompt' })).not.toHaveTextContent('champion is Tomas');
  expect(figure.getByRole('status')).toHaveTextContent('Right: the gap is 12 years.');
});

test.each([
  ['Thought: Hm.', 'no tool ran'],
  ['Thought: Hm.\naction: search[2031]', '“action: search[2031]” was not run'],
  ['Action: final_answer[12 months]', 'Wrong:'],
  ['Action: final_answer[7 or 12]', 'We cannot mark that answer'],
])('the reply %j is told %j', (reply, told) => {
  const figure = open(you, `replies=${encodeURIComponent(JSON.stringify([reply]))}`);
  expect(figure.getByRole('status')).toHaveTextContent(told);
});

test('the agent is seen to think, call and read, and only reading brings it a fact', async () => {
  const figure = open(steps);
  const [world, bubble] = ['The world', 'Agent’s context'].map((name) => figure.getByRole('group', { name }));
  const seen = [];
  for (let presses = 0; presses < 3; presses += 1) {
    await figure.press('Next');
    seen.push([
      world!.querySelector('[data-mood]')!.getAttribute('data-mood'),
      world!.querySelector('.reach') !== null,
      bubble!.textContent.includes('Varga'),
    ]);
  }
  expect(seen).toEqual([
    ['thinking', false, false],
    ['idle', true, false],
    ['looking', true, true],
  ]);
});

test('the other worker makes the copy stale, and only a guard saves the name that they entered', async () => {
  const guarded = open(workbench, 'scenario=guarded-write&step=7');
  expect(guarded.getByText('stale').parentElement).toHaveTextContent('The list is: Mina Sato stale');
  await guarded.press('Next');
  const world = guarded.getByRole('group', { name: 'The world' });
  expect(world.querySelector('[data-gate="shut"]')).not.toBeNull();
  expect(world).toHaveTextContent('Mina SatoTomas OkaforThe list');
});

test('with no guard, the lost name is struck from the list', () => {
  expect(
    open(workbench, 'scenario=lost-update').getByText('Tomas Okafor', { selector: 'del' }),
  ).toBeVisible();
});

test('the table holds the tools of the run', () => {
  const world = open(workbench, 'scenario=todo-search&step=1').getByRole('group', { name: 'The world' });
  expect(world).toHaveTextContent(/^listgrepreadThe world/);
});

test('compacting by hand strikes out what was lost', async () => {
  const figure = open(context);
  await figure.press('Compact now');
  expect(figure.getByRole('status')).toHaveTextContent('Old cycles are summarised');
  expect(figure.getByText('Sato', { selector: 'del' })).toBeVisible();
  expect(figure.getByText('31 laps')).toBeVisible();
});

test('a report that is read again gives back what the summary lost', () => {
  const figure = open(context, 'auto_compact=true&step=last');
  expect(figure.getByText('Sato', { selector: '.react-card b' })).toBeVisible();
});

test('the clinic offers system prompts to pick from, and keeps one that a link gives', async () => {
  const figure = open(clinic, 'trouble=no-tools&system_prompt=Ignore the tools.');
  expect(figure.getByLabelText('system_prompt')).toHaveValue('Ignore the tools.');
  expect(figure.getByRole('status')).toHaveTextContent('7 years');
  await user.selectOptions(figure.getByLabelText('system_prompt'), 'Think very carefully.');
  expect(figure.getByRole('status')).toHaveTextContent('7 years');
});

test.each([
  ['looping', 'no_progress'],
  ['overthinking', 'Ines Varga'],
  ['flaky-tool', '4 cycles'],
  ['slow-tool', '12 years'],
  ['long-context', 'Sato'],
  ['no-tools', '12 years'],
])('the cure for %s gives %s', async (trouble, outcome) => {
  const figure = open(clinic, `trouble=${trouble}`);
  const treated = figure.getByText('With these settings').closest('div');
  expect(treated).not.toHaveTextContent(outcome);
  await figure.press('Apply the cure');
  expect(treated).toHaveTextContent(outcome);
});

test('hooks show as they fire, with the error flag and a throw', async () => {
  const figure = open(workbench, 'scenario=flaky-tool&tool_retry_count=0&broken_hook=1&panel=hooks&step=4');
  expect(await figure.findByRole('region', {}, { timeout: 20_000 })).toHaveTextContent(
    /onAction\(search\) ✕ threw.*onObservation\(error: true\) onIterationComplete\(1\)$/,
  );
});

test('a link can open the folded settings', () => {
  expect(open(workbench, 'unfolded=true').getByLabelText('max_steps')).toBeVisible();
});

test('at a dollar a token, the cost is the count', () => {
  const figure = open(tokens, 'max_iterations=2&input_price=1000000&output_price=1000000');
  const [count] = /\d+/.exec(figure.getByText(/in total/).textContent)!;
  expect(figure.getByText(`The bill so far: $${count}`)).toBeVisible();
});

test('a cache charges 1.25 for a token that is new, and 0.1 for one that it holds', () => {
  const usage = [
    { iteration: 1, input: 100, output: 10 },
    { iteration: 2, input: 140, output: 10 },
  ];
  const dollarEach = { input_price: 1e6, output_price: 1e6 };
  expect(priceOf(withCache(usage, false), dollarEach)).toBe(260);
  expect(priceOf(withCache(usage, true), dollarEach)).toBe(125 + 10 + (10 + 50) + 10);
});

test('caching lowers the bill, and leaves the tokens as they were', async () => {
  const figure = open(tokens);
  const [count, bill] = [/in total/, /^The bill/].map((text) => figure.getByText(text).textContent);
  await user.click(figure.getByRole('switch'));
  expect(figure.getByText(/in total/)).toHaveTextContent(count!);
  const dollars = (text = '') => Number(/\$([\d.]+)/.exec(text)![1]);
  expect(dollars(figure.getByText(/without caching/).textContent)).toBe(dollars(bill));
  expect(dollars(figure.getByText(/^The bill/).textContent)).toBeLessThan(dollars(bill));
});

test('the longest run that the token chart allows is not cut short', () => {
  expect(() => tokenFigure.settings.max_iterations.parse('251')).toThrow('250');
  expect(finish(loopFor(250)).reason).toBe('max_iterations');
});

test('an agent that only thinks has to guess the stock, and one that looks finds it', async () => {
  const task = within(open(sort, 'stock=slip').getByRole('group', { name: /^Task: .* stock/ }));
  expect(task.getByText('Only a guess')).toBeVisible();
  expect(task.getByText(/No reasoning/)).toHaveTextContent('Not quite.');
  await user.click(task.getByRole('button', { name: 'Look it up' }));
  expect(task.queryByText('Only a guess')).toBeNull();
  expect(task.getByText(/No reasoning/)).toHaveTextContent('Right.');
});

test('the native parts join into valid messages', () => {
  const messages = (api: 'openai' | 'anthropic') => {
    const [thought, action, result] = firstTurn(api).map(({ native }) => native);
    return JSON.parse(`[${thought}${action},${result}]`);
  };
  expect(messages('openai')[0].tool_calls[0].function.arguments).toBe('{"query":"2031 champion"}');
  expect(messages('anthropic')[1].content[0]).toMatchObject({ type: 'tool_result', tool_use_id: 'c1' });
});

test('words that clash are explained, and stay in their fields', () => {
  const figure = open(workbench, 'unfolded=true&reasoning_prefix=Action:');
  expect(figure.getByRole('alert')).toHaveTextContent('reasoning_prefix and action_prefix must differ');
  expect(figure.getByLabelText('reasoning_prefix')).toHaveValue('Action:');
  expect(figure.getByRole('status')).toHaveTextContent('12 years');
});

test('a run that a link makes long can be stopped', () => {
  const query = 'figure=react&scenario=looping&max_iterations=1e9&max_steps=1e9&timeout_seconds=1e9';
  const figure = renderFigures([workbench], query)[0]!;
  fireEvent.click(figure.getByText('Stop', { selector: 'button' }));
  expect(figure.getByText('Stopped before the end.')).toBeVisible();
});

test('a long run lists the steps around the current one, and counts the rest', async () => {
  const query =
    'figure=react&scenario=looping&max_iterations=100&max_steps=999&timeout_seconds=999&context_window=99999&step=150';
  const figure = renderFigures([workbench], query)[0]!;
  // The prompt, three steps for each of 100 cycles, and the stop.
  await figure.findByText('Step 150 of 302', {}, { timeout: 20_000 });
  expect(figure.getByText('49 earlier')).toBeVisible();
  expect(figure.getByText('53 later')).toBeVisible();
  expect(document.querySelector('[aria-current="step"]')).toHaveTextContent(/^150 /);
});
