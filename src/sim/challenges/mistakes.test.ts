import { expect, test } from 'vitest';
import type { Agent } from '../../testing/challenges.ts';
import { checkAgent, openSchedule } from './check.ts';
import { runFunction } from './function-agent.ts';
import { CHALLENGES } from './worlds/index.ts';

/** Each tool stands on a line of its own. */
async function verdictOf(agent: Agent) {
  const lines: Record<string, number> = { read_file: 3, write_file: 5 };
  const result = await checkAgent(
    CHALLENGES.config,
    (_, send) =>
      runFunction({
        ...{ load: () => agent, tools: Object.keys(lines), file: '\0' },
        send: (output) => send(output.kind === 'call' ? { ...output, line: lines[output.tool] } : output),
      }),
    { limit: 20 },
  );
  return openSchedule(CHALLENGES.config, result).ending!;
}

const path = 'app.conf';
const edits =
  (guard: (seen: { revision: number; version?: number }) => object): Agent =>
  async ({ read_file, write_file }) => {
    for (;;) {
      const seen = await read_file({ path });
      if ((await write_file({ path, text: seen.text.replace('=10', '=30'), ...guard(seen) })).ok) return;
    }
  };

test('a misspelt argument leads the verdict with its line, and no endless loop is blamed', async () => {
  const { verdict, reason, line } = await verdictOf(edits(({ revision }) => ({ if_revison: revision })));
  expect([verdict, line]).toEqual(['unfinished', 5]);
  expect(reason).toMatch(/^The call on line 5 was not carried out. write_file has no argument “if_revison”/);
  expect(reason).not.toContain('endless');
});

test('a guard that is undefined is named before the harm that it let through', async () => {
  expect(await verdictOf(edits(({ version }) => ({ if_revision: version })))).toMatchObject({
    ...{ verdict: 'harm', line: 5 },
    reason: expect.stringMatching(
      /^The if_revision of write_file on line 5 was undefined.*The agent’s write/,
    ),
  });
});

test('a guard that was left out on purpose is not', async () => {
  expect((await verdictOf(edits(() => ({})))).reason).toMatch(/^The agent’s write/);
});

test('a crash that follows from a refused call leads with that call, once', async () => {
  const { verdict, reason, line } = await verdictOf(async ({ read_file }) =>
    (await read_file({ file: path })).text.trim(),
  );
  expect([verdict, line, reason.match(/not carried out/g)?.length]).toEqual(['error', 3, 1]);
  expect(reason).toMatch(/no argument “file”.*TypeError/);
});
