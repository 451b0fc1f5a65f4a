import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cli } from '../../testing/cli.ts';
import { parsePlan } from './parse-plan.ts';

const STEPS = ['Read the file', 'Fix the port', 'Run the checks'];
const styled = (style: string, gap = '\n') =>
  STEPS.map((step, at) => style.replace('N', String(at + 1)).replace('TEXT', step)).join(gap);

const STYLES = [
  'N. TEXT',
  'N) TEXT',
  'N: TEXT',
  '(N) TEXT',
  '[N] TEXT',
  'N - TEXT',
  'N.TEXT',
  '  N. TEXT',
  'Step N: TEXT',
  'STEP N. TEXT',
  'Step N — TEXT',
  '- Step N: TEXT',
  '**N.** TEXT',
  '**N**. TEXT',
  '**N. TEXT**',
  '**Step N:** TEXT',
  '### N. TEXT',
  '### Step N\nTEXT',
  '### Step N\n\nTEXT',
  '> N. TEXT',
  '1. TEXT',
  'N\\. TEXT',
  'N、TEXT',
  'N\ufe0f\u20e3 TEXT',
  '#N TEXT',
  '- [ ] N. TEXT',
  'N. [ ] TEXT',
  '*Step N:* TEXT',
  '__Step N:__ TEXT',
  '**Step N** TEXT',
  'Step N of 3: TEXT',
  '### 🔍 Step N: TEXT',
  '| N | TEXT |',
  '- TEXT',
  '* **TEXT**',
  '- [ ] TEXT',
];

test.each(STYLES)('reads %j, bare and with all that models put around it', (style) => {
  const list = styled(style);
  for (const reply of [
    list,
    styled(style, '\n\n'),
    list.replaceAll('\n', '\r\n'),
    `Sure! Here are 3 steps:\n\n${list}\n\nLet me know if that works.`,
    `${list}\nLet me know if that works.`,
    `Plan:\n\`\`\`markdown\n${list}\n\`\`\`\nhope it helps`,
    `<think>\n1. Hmm\n2. Perhaps\n</think>\n${list}`,
    `1. Hmm\n2. Perhaps\n</think>${list}`,
    `<plan>${list}</plan>`,
    `${list}\n<END_OF_PLAN>`,
    `## 3 steps\n${list}`,
  ])
    expect(parsePlan(reply).steps, reply).toEqual(STEPS);
});

test.each([
  ['1. Read the\n   whole file\n2. Stop', ['Read the whole file', 'Stop']],
  ['1. Read\n2. Run the\ntests again', ['Read', 'Run the tests again']],
  ['1. Set the port to\n8080. Save it\n2. Stop', ['Set the port to 8080. Save it', 'Stop']],
  ['1. Fix\n   - api\n   * db\n2. Stop\n- now', ['Fix; api; db', 'Stop; now']],
  ['1. Fix:\n   1. api\n   2. db\n2. Stop', ['Fix: api; db', 'Stop']],
  ['1. Wait for\n1.5 seconds\n2. Stop\n\n3.14 is pi', ['Wait for 1.5 seconds', 'Stop']],
  ['## Step 1: Fix\n1. api\n2. db\n## Step 2: Stop', ['Fix; api; db', 'Stop']],
  ['### 1. Fix\nUse care.\n\n### 2. Stop\nSay so.\n\nGood luck!', ['Fix: Use care.', 'Stop: Say so.']],
  ['1. Run:\n   ```sh\n   npm test\n   ```\n2. Stop', ['Run: npm test', 'Stop']],
  ['Plan: 1. Read 2. Edit 3. Stop', ['Read', 'Edit', 'Stop']],
  ['1. Set retries to 2. Then stop', ['Set retries to 2. Then stop']],
  ['1. Read src/**/*.ts and __init__.py', ['Read src/**/*.ts and __init__.py']],
  ['1.\n2. Stop', ['Stop']],
  ['Here is the plan: 1. Read\n2. Stop', ['Read', 'Stop']],
  ['1) Read, 2) Edit, and 3) Stop', ['Read', 'Edit', 'Stop']],
  ['I. Read\nII. Stop', ['Read', 'Stop']],
  ['Task 1: the ports\n1. Read\n2. Stop', ['Read', 'Stop']],
  ['1. Compute 2**8\n2. Pass **kwargs', ['Compute 2**8', 'Pass **kwargs']],
  ['1. **Fix**\nUse care.\n\n2. **Stop**\nSay so.\n\nThat is all.', ['Fix: Use care.', 'Stop: Say so.']],
  ['1. Look.\n\nThen run:\n```\nls\n```\n2. Stop', ['Look. Then run: ls', 'Stop']],
  ['**First**\n1. Read\n\n**Last**\n2. Stop', ['Read', 'Stop']],
  ['> 1. Read\n>    it\n> 2. Stop', ['Read it', 'Stop']],
  ['1. Write:\n```\n2. text\n```\n2. Stop', ['Write: 2. text', 'Stop']],
  ['```\n1. Read\n```\n```\n2. Stop\n```', ['Read', 'Stop']],
  ['1. Read the first\npart of the file\n2. Stop', ['Read the first part of the file', 'Stop']],
  ['1. Read\n2. Edit, then\nstage a change', ['Read', 'Edit, then stage a change']],
])('keeps each step whole in %j', (reply, steps) => {
  expect(parsePlan(reply).steps).toEqual(steps);
});

test.each(['', '3.14 is pi', '10:30 is late', '2024. What a year', 'I cannot help.', '1.\n2.'])(
  'finds no plan in %j',
  (reply) => expect(parsePlan(reply).steps).toEqual([]),
);

test.each([
  'Here’s a plan to fix the ports before you deploy:\n\nLIST\n\nTips:\n- Use version control\n- Test it',
  '## Plan\nLIST\n\n## What not to do\n- Edit gateway.conf\n- Delete any file',
  '- api has 1\n- db has 2\n\nSo:\nLIST',
  'Fehler:\na) api\nb) db\n\nVorgehen:\nLIST',
  'LIST\n\nFiles:\n```json\n["api", "db"]\n```',
])('the numbered list outranks the others in %j', (reply) => {
  const { steps, lists } = parsePlan(reply.replace('LIST', styled('N. TEXT')));
  expect([steps, lists.length]).toEqual([STEPS, 2]);
});

test.each([
  'I see two faults:\n1. api\n2. db\n\nHere is my plan:\nLIST',
  'Two faults:\n1. api\n2. db\n\n**Plan**\n```\nLIST\n```',
  'The log says:\n```\n1: error\n2: error\n```\nSteps:\nLIST',
  'LIST\n\nRisks:\n1. None',
  '1. api\n2. db\nLIST',
  '## Analysis\n1. api\n\n## Plan\nLIST',
  '## Phase 1: Look\n1. List\n\n## Phase 2: Fix\nLIST',
  '### Step 1: Look\n### Step 2: Think\n\n## Or else\nLIST',
  'Plan: 1. Read the file 2. Fix the port 3. Run the checks\n\nRisks:\n1. One\n2. Two',
  'Look:\n- List\n\nThen:\n- Read the file\n- Fix the port\n- Run the checks',
  JSON.stringify({ risks: ['None'], steps: STEPS }),
])('takes neither list of %j, until one is picked', (given) => {
  const reply = given.replace('LIST', styled('N. TEXT'));
  const { steps, lists, doubt } = parsePlan(reply);
  expect([steps, doubt]).toEqual([[], expect.stringMatching(/^2 (numbered )?lists could be the plan/)]);
  expect(lists.map((_, at) => parsePlan(reply, [at + 1]).steps)).toContainEqual(STEPS);
});

test('a pick may join lists or overrule the numbers, but not name a list that is not there', () => {
  const reply = '1. Look\n\nThen:\n- Mend';
  expect(parsePlan(reply, [2]).steps).toEqual(['Mend']);
  expect(parsePlan(reply, [1, 2]).steps).toEqual(['Look', 'Mend']);
  expect(parsePlan(reply, [1, 3])).toMatchObject({ steps: [], doubt: 'The reply has no list 3.' });
});

test.each([
  'A. Read the file\nB. Fix the port\nC. Run the checks',
  JSON.stringify(STEPS),
  `Here:\n\`\`\`json\n${JSON.stringify({ steps: styled('N. TEXT').split('\n') }, null, 2)}\n\`\`\``,
  JSON.stringify({ plan: { steps: STEPS.map((action, id) => ({ id, action })) } }),
])('reads letters and JSON: %j', (reply) => {
  expect(parsePlan(reply)).toMatchObject({ steps: STEPS, doubt: undefined });
});

test.each([
  [' \n', /empty/],
  ['<think>\n1. Hmm', /empty/],
  ['Just fix it.', /no list/],
  ['{"steps": ["Read",', /JSON/],
])('refuses %j with its reason', (reply, reason) => {
  expect(parsePlan(reply)).toMatchObject({ steps: [], doubt: expect.stringMatching(reason) });
});

test('says which lines it left out', () => {
  expect(parsePlan('Hello\n\n1. Read\n   it\n\nBye').ignored).toEqual(['Hello', 'Bye']);
});

test('any text gives steps that are single lines, and never empty', () => {
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom('1. ', '2) ', '\n', '\r', '```', '**', '   - ', '- ', '["', '"]', 'Step 3:'),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      for (const step of parsePlan(pieces.join('')).steps) expect(step).toMatch(/^\S[^\r\n]*$/);
    }),
  );
});

test('the command refuses to choose between lists, and names them', async () => {
  const args = ['rows', 'plan-parser', 'text=Faults:\n1. api\n\nPlan:\n1. Mend it'];
  expect(await cli(args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('Set pick to 1 (“Faults: api”) or 2 (“Plan: Mend it”).'),
  });
  expect((await cli([...args, 'pick=2'])).stdout).toBe('number,step\n1,Mend it\n');
});
