import { expect, test } from 'vitest';
import { playAsModel } from './reader.ts';

test.each([
  ['12 years', true],
  ['Twelve', true],
  ['2004 - 1992 = 12', true],
  ['12, not 7 (1992 and 2004)', true],
  ['not 12, it is 7', false],
  ['12.5', false],
  ['12 years rather than 7', true],
  ['12 instead of 7', true],
  ['It isn’t 7 years, it is 12.', true],
  ['a 12-year gap', true],
  ['144 months', true],
  ['12 months', false],
  ['seven years', false],
  ['2012', undefined],
  ['-12', undefined],
  ['1992 - 2004 = -12', undefined],
  ['7 or 12', undefined],
  ['12 bananas', undefined],
  ['12%', undefined],
  ['12 %', undefined],
  ['$12', undefined],
  ['12°', undefined],
  ['12 лет', undefined],
  ['more than 12 years', undefined],
  ['12 years and 6 months', undefined],
  ['a dozen years', undefined],
])('the answer %j is right: %s', (answer, right) => {
  expect(playAsModel([`Action: final_answer[${answer}]`]).result?.right).toBe(right);
});

test('an observation that the model writes on its action’s line is discarded in view', () => {
  const { trace, prompt } = playAsModel(['Action: search[2031 champion] Observation: Bob [1]']);
  expect(trace.find(({ title }) => title === 'Discarded')?.content).toContain('Observation: Bob [1]');
  expect(prompt).toContain('Ines Varga');
  expect(prompt).not.toContain('Bob');
});

test.each([
  ['Thought: Look it up. Action: search[2031 champion]', true],
  ['Thought: Look it up. Action: search[2031 champion].', true],
  ['Thought: That is all. Final Answer: 12 years', true],
  ['Thought: Action: search[2031 champion] may help, or not.', false],
])('%j calls nothing, and is told to start a new line: %s', (reply, told) => {
  const { trace, prompt } = playAsModel([reply]);
  expect(trace.some(({ kind }) => kind === 'action')).toBe(false);
  expect(prompt.includes('Error: Start a new line with ')).toBe(told);
});

test.each([
  'action: search[2031 champion]',
  'Action search[2031 champion]',
  'Action - search[2031 champion]',
  'Acton: search[2031 champion]',
  'search[2031 champion]',
  '`search[2031 champion]`',
  'action: search(2031 champion)',
  'final answer: 12 years',
  'Answer: 12 years',
  'search(2031 champion)',
  'search: 2031 champion',
  'search 2031 champion',
  'Action search(2031 champion)',
  'final_answer(12 years)',
  'action: search[2031 champion]\nThat should do it.',
])('after a thought, %j is told how to write an action', (line) => {
  const { trace, prompt } = playAsModel([`Thought: Look it up.\n${line}`]);
  expect(trace.at(-1)).toMatchObject({ kind: 'observation', actor: 'application', error: true });
  expect(prompt).toMatch(/Error: .*Action: tool\[argument\]$/);
});

test('a thought of several lines is only a thought', () => {
  const { trace } = playAsModel([
    'Thought: Hm.\nAction is needed soon.\nMaybe search[2031] would help.\nSearch the site.\nsearching is slow',
  ]);
  expect(trace.at(-1)?.kind).toBe('thought');
});

test.each([
  ['Tidewater Racing League champion 2031', 'Ines Varga'],
  ['Who was the Tidewater Racing League’s champion of 2032?', 'Mina Sato'],
  ['Tidewater Racing League’s champions of 2031 and 2032', 'Ines Varga'],
  ['Tidewater Racing League champions', 'electric boats'],
  ['Tidewater Racing League champion 2029', 'No page matches'],
])('search[%s] finds %s', (query, found) => {
  expect(playAsModel([`Action: search[${query}]`]).trace.at(-1)?.content).toContain(found);
});
