import userEvent from '@testing-library/user-event';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { makeTools } from '../../../examples/recipes/files/after.ts';
import { PARTS } from '../../catalog/fix/parts.ts';
import { analyseLog } from '../../logs/index.ts';
import { chat, type Turn } from '../../testing/logs.ts';
import { renderFigures } from '../../testing/figures.tsx';
import { namesCommand } from '../../ui/GetCommand.tsx';
import { recipes } from './listings.ts';
import lostEdit from './lost-edit.view.tsx';
import recipe from './recipe.view.tsx';

test('the eggs are lost before the fix, and kept after it', async () => {
  const [figure] = renderFigures([lostEdit]);
  const list = figure!.getByRole('group', { name: 'Shopping list' });
  expect(list).toHaveTextContent(/milktea$/);
  expect(figure!.getByText('lost')).toBeVisible();

  await userEvent.click(figure!.getByRole('button', { name: 'Try it with the fix' }));
  await userEvent.keyboard('{ArrowRight}{ArrowRight}{ArrowRight}');
  expect(figure!.getByRole('status')).toHaveTextContent(/no new version.*same text.*writes nothing/);
  expect(figure!.getByText('stale', { selector: 'em' })).toBeVisible();
  await userEvent.keyboard('{End}');
  expect(list).toHaveTextContent('milkeggstea');
  expect(figure!.queryByText('lost')).toBeNull();
});

test('a link may name only the store, and a wrong one is reported', () => {
  const [, figure] = renderFigures([lostEdit, recipe], 'store=HTTP&lang=rust');
  expect(figure!.getByRole('radio', { name: 'HTTP' })).toBeChecked();
  expect(figure!.getByRole('radio', { name: 'Python' })).toBeChecked();
  expect(figure!.getByRole('note')).toHaveTextContent('python or typescript');
});

test.each(recipes)('$id marks its changed lines, the three parts of the fix among them', (each) => {
  const lines = ({ source, marks }: typeof each.after, mark?: string) =>
    source
      .trimEnd()
      .split('\n')
      .filter((_, at) => marks![at] === mark);
  expect(lines(each.after)).toEqual(lines(each.before));
  expect(lines(each.before, 'removed')).not.toEqual([]);
  for (const { code } of PARTS[each.store])
    expect(lines(each.after, 'added').join('\n')).toContain(code[each.lang]);
});

test('the commands start the download, which is not on the PATH, and still link to it', () => {
  for (const { commands } of recipes) {
    expect(commands.match(/^TOOLS=\S+ node observe-decide-act race /gm)).toHaveLength(2);
    expect(namesCommand(commands)).toBe(true);
  }
});

test('the log checker understands what a real recipe answers', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'oda-fix-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const tools = makeTools(folder);
  const seen = tools.read('list');
  const turns: Turn[] = [['read', { name: 'list' }, JSON.stringify(seen)]];
  for (const text of ['tea', 'jam']) {
    const reply = await tools.write('list', text, seen.version);
    turns.push(['write', { name: 'list', text, version: seen.version }, JSON.stringify(reply)]);
  }
  expect(analyseLog(chat(turns)).runs[0]!.findings).toMatchObject([
    { kind: 'stale-write', outcome: 'refused' },
  ]);
});
