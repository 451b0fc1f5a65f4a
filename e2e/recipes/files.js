import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { assertRefused, assertSaved, startCaller } from './callers.js';
import { testContract } from './contract.js';
import { newFolder, PYTHON } from './project.js';

const NOBODY = 65534;
const NEEDS_ROOT = { skip: process.getuid?.() !== 0 && 'Only root can give a file to another user.' };
const textOf = (file) => fs.readFileSync(file, 'utf8');
const draftsIn = (folder) => fs.readdirSync(folder).filter((name) => name.includes('draft'));

function folderWithList(within) {
  const folder = newFolder(within);
  fs.writeFileSync(`${folder}/list`, 'milk');
  return { folder, list: `${folder}/list` };
}

function apart(context, lang, options) {
  const caller = startCaller(lang, options);
  context.after(caller.stop);
  return caller;
}

export function describeFiles(caller, lang) {
  const open = () => {
    const found = folderWithList();
    return { ...found, tools: caller().tools('files', found.folder) };
  };

  describe('files', () => {
    testContract(() => {
      const folder = newFolder();
      return {
        tools: caller().tools('files', folder),
        put: (name, text) => fs.writeFileSync(`${folder}/${name}`, text),
        remove: (name) => fs.rmSync(`${folder}/${name}`),
      };
    });

    test('the tools stay inside their folder, and away from their lock', async () => {
      const { tools, folder } = open();
      fs.symlinkSync(folderWithList().folder, `${folder}/out`);
      for (const name of ['../x', '', 'out/list', 'out/new', '.WRITE-LOCK', 'a/.write-lock.draft-1']) {
        assert.match((await tools.read(name)).error, /not a file that you may use/, name);
        assert.match((await tools.write(name, 'tea', '')).error, /not a file that you may use/, name);
      }
      assertRefused(await tools.write('new/list', 'tea', ''));
      assert.ok(!fs.existsSync(`${folder}/new`));
      assertSaved(await tools.append('new/list', 'tea'));
    });

    test('a file keeps its bytes, mode and symbolic link, and a reader never sees half of it', async () => {
      const { tools, folder, list } = open();
      fs.writeFileSync(list, '\ufeffthé\r\n');
      fs.chmodSync(list, 0o750);
      fs.utimesSync(list, 0, 0);
      fs.symlinkSync('list', `${folder}/link`);
      const reader = fs.openSync(list);
      assertSaved(await tools.append('link', 'milk'));
      assert.deepEqual([textOf(reader), textOf(list)], ['\ufeffthé\r\n', '\ufeffthé\r\nmilk']);
      fs.closeSync(reader);
      assert.equal(fs.statSync(list).mode & 0o777, 0o750);
      assert.ok(fs.statSync(list).mtimeMs > 0);
      assert.ok(fs.lstatSync(`${folder}/link`).isSymbolicLink());
    });

    test('a file keeps its access list and attributes', { skip: process.platform !== 'linux' }, async () => {
      const { tools, list } = open();
      // user::rw- user:1234:rw- group::--- mask::rw- other::---, as the kernel stores it.
      const acl = '0200000001000600ffffffff02000600d204000004000000ffffffff10000600ffffffff20000000ffffffff';
      const python = (code) => String(execFileSync(PYTHON, ['-Sc', `import os; f = '${list}'; ${code}`]));
      python(`os.setxattr(f, 'system.posix_acl_access', bytes.fromhex('${acl}'))`);
      assertSaved(await tools.append('list', ', tea'));
      assert.equal(python(`print(os.getxattr(f, 'system.posix_acl_access').hex())`).trim(), acl);
    });

    test('a file with another hard link, or that is read-only, is refused', async () => {
      const { tools, folder, list } = open();
      fs.linkSync(list, `${folder}/twin`);
      assertRefused(await tools.append('list', ', tea'), /hard links/);
      fs.rmSync(`${folder}/twin`);
      fs.chmodSync(list, 0o444);
      assertRefused(await tools.append('list', ', tea'), /read-only/);
      assert.deepEqual([textOf(list), draftsIn(folder)], ['milk', []]);
    });

    test('a file keeps its owner and group, or is refused', NEEDS_ROOT, async (context) => {
      const { tools, folder, list } = open();
      const nobody = apart(context, lang, { env: { AS_USER: NOBODY } }).tools('files', folder);
      fs.chmodSync(folder, 0o755);
      fs.chownSync(list, NOBODY, NOBODY);
      assertSaved(await tools.append('list', ', tea'));
      assert.deepEqual([fs.statSync(list).uid, fs.statSync(list).gid], [NOBODY, NOBODY]);
      assertRefused(await nobody.append('list', ', jam'), /folder is read-only/);
      fs.chmodSync(folder, 0o777);
      assertSaved(await nobody.append('list', ', eggs')); // past any lock that root has left
      fs.chownSync(list, 0, 0);
      assertRefused(await nobody.append('list', ', jam'), /read-only/);
      fs.chmodSync(list, 0o666);
      assertRefused(await nobody.append('list', ', jam'), /owner/);
      assert.equal(textOf(list), 'milk, tea, eggs');
    });

    test('a write that runs out of room leaves the old file', async (context) => {
      const { folder, list } = folderWithList();
      const prefix = ['sh', '-c', 'trap "" XFSZ; ulimit -f 1000; exec "$@"', 'sh'];
      const tools = apart(context, lang, { prefix }).tools('files', folder);
      // proper-lockfile ends the process on the limit's signal.
      assert.match((await tools.append('list', 'a'.repeat(2e6))).error, /too large|ended/);
      assert.deepEqual([textOf(list), draftsIn(folder)], ['milk', []]);
    });

    test('whatever happens while the draft is made, no edit is lost', async (context) => {
      // The tools copy the file between their first check and their last, so this `cp` acts there.
      const bin = newFolder();
      const real = String(execFileSync('sh', ['-c', 'command -v cp'])).trim();
      const meanwhile = (script) =>
        fs.writeFileSync(`${bin}/cp`, `#!/bin/sh\n${real} "$@"\n${script}`, { mode: 0o755 });
      const { folder, list } = folderWithList();
      const tools = apart(context, lang, { env: { PATH: bin } }).tools('files', folder);

      assert.match((await tools.append('list', ', tea')).error, /ENOENT|FileNotFound/, 'There is no cp yet.');
      meanwhile('printf ", eggs" >> "$2"');
      assertRefused(await tools.append('list', ', tea'));
      meanwhile('command -p rm "$3"'); // as a writer does that holds the other language's lock
      assertRefused(await tools.append('list', ', tea'));
      meanwhile('kill -9 $PPID');
      assert.ok((await tools.append('list', ', tea')).error);
      assert.deepEqual([textOf(list), draftsIn(folder).length], ['milk, eggs', 1]);

      // The TypeScript lock expires after ten seconds.
      if (lang === 'typescript') fs.utimesSync(`${folder}/.write-lock.lock`, 0, 0);
      assertSaved(await caller().tools('files', folder).append('list', ', tea'));
      assert.deepEqual([textOf(list), draftsIn(folder)], ['milk, eggs, tea', []]);
    });
  });
}

export function testSharedFolder() {
  test('of two writers whose roots overlap, only one saves, in any two languages', async (context) => {
    const outer = newFolder();
    const { folder, list } = folderWithList(outer);
    const gate = `${outer}/gate`;
    const start = (env) => ['python', 'typescript'].map((lang) => apart(context, lang, { env }));
    const [slow, quick] = [start({ PAUSE_AT: gate }), start({})];
    for (const first of slow)
      for (const second of quick) {
        fs.writeFileSync(list, 'milk');
        const rival = second.tools('files', folder);
        const { version } = await rival.read('list');
        // The first stops between its last check and its rename, until the gate is removed.
        const tea = first.tools('files', outer).append(path.relative(outer, list), ', tea');
        while (!fs.existsSync(gate)) await setTimeout(5, null, { signal: context.signal });
        const eggs = rival.write('list', 'milk, eggs', version);
        await Promise.race([eggs, setTimeout(300)]);
        fs.rmSync(gate);
        const replies = await Promise.all([tea, eggs]);
        assertRefused(replies.find(({ saved }) => !saved) ?? {});
        assert.equal(textOf(list), replies[0].saved ? 'milk, tea' : 'milk, eggs');
      }
  });
}
