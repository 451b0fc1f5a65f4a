import { expect, test } from 'vitest';
import { fileOf } from '../../testing/challenges.ts';
import { cli } from '../../testing/cli.ts';

const door = (fields: string) =>
  fileOf(
    'door.mjs',
    `export default {
      id: 'door', title: 'Door', task: 'Go in.', ${fields},
      tools: {
        enter: {
          description: 'Waits until the room is empty.',
          parameters: { bag: { type: 'any', description: 'What you carry.' } },
          stores: 'bag',
          waits: ({ inside }) => inside.length > 0,
          run: ({ inside }, { bag }) => ({ count: inside.push(bag) }),
        },
      },
      harm() {},
      unfinished() {},
    };`,
  );
const agent = () =>
  fileOf('agent.js', 'export default ({ enter }, name) => enter({ bag: [name, Math.random()] });');

test('an own challenge may have starts, copies and a call that waits, and a deadlock is told', async () => {
  const starts = `starts: [{ world: { inside: [] } }, { world: { inside: [] }, inputs: ['Ann', 'Bo'] }]`;
  const { code, stdout } = await cli(['check', door(starts), agent()]);
  expect(code).toBe(1);
  expect(stdout).toContain('It is a deadlock. Copy 2 waits for ever in enter, on line 1.');
  expect(stdout).toMatch(
    /input +"Ann" and "Bo"\n +copy 1 +enter.*\n +→ \{"count":1\}\n +copy 1 +ends\n +copy 2 +enter.*waits\n/,
  );
});

test.each([
  ['mostCalls: 5', /At start: give either start or starts/],
  ['start: {}, starts: [{ world: {} }]', /give either start or starts/],
  ['starts: []', /At starts: give at least one/],
  ['starts: [{ world: {}, inputs: [] }]', /At starts.0.inputs: give an input for each copy/],
  ['start: {}, mostCalls: 201', /At mostCalls: it can be at most 200/],
])('one with %s is refused', async (fields, message) => {
  const { code, stderr } = await cli(['check', door(fields), agent()]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});
