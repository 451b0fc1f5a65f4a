import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import * as after from '../../../examples/recipes/files/after.ts';
import * as before from '../../../examples/recipes/files/before.ts';
import { lostEdit } from './lost-edit.ts';

const textOf = (lines: readonly { text: string }[]) => String(lines.map(({ text }) => text));

test.each([
  ['before', 'edit', 'milk,tea', ['eggs']],
  ['before', 'reply', 'milk,tea', ['eggs']],
  ['after', 'edit', 'milk,eggs,tea', []],
  ['after', 'reply', 'milk,tea,eggs', []],
] as const)(
  '%s the fix, the story of the %s goes as it does on real files',
  async (tools, trouble, end, lost) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'oda-fix-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = path.join(folder, 'list');
    const onDisk = () => readFileSync(file, 'utf8');
    writeFileSync(file, 'milk');
    const real = { before, after }[tools].makeTools(folder);

    const trace = lostEdit({ tools, trouble });
    let seen: { text: string | null; version?: string } = { text: null };
    for (const { tool, args, state } of trace) {
      if (tool === 'read') expect((seen = real.read('list')).text).toBe(textOf(state.copy));
      else if (tool === 'write') {
        const { saved } = await real.write('list', String(args), seen.version!);
        expect(saved).toBe(state.doing !== 'refused');
      } else writeFileSync(file, `${onDisk()},eggs`);
      expect(textOf(state.list)).toBe(onDisk());
    }
    expect(onDisk()).toBe(end);
    expect(textOf(trace.at(-1)!.state.lost)).toBe(String(lost));
    expect(trace.some(({ harm }) => harm)).toBe(lost.length > 0);
  },
);
