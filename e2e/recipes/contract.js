// What every store of documents promises.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, assertSaved } from './callers.js';

/** `open` gives new tools on a new store, and a colleague's plain `put` and `remove`. */
export function testContract(open) {
  test('a missing document has a version that allows only creating it', async (context) => {
    const { tools, put } = await open(context);
    const missing = await tools.read('list');
    assert.equal(missing.text, null);
    assertRefused(await tools.write('other', 'tea', missing.version));
    for (const guess of ['', '0', 'null']) assertRefused(await tools.write('list', 'tea', guess));
    await put('list', '');
    assertRefused(await tools.write('list', 'tea', missing.version));
    assert.equal((await tools.read('list')).text, '');
  });

  test('a version is a hash of the name and the text, and a saved write gives the next', async (context) => {
    const { tools } = await open(context);
    const first = await tools.append('list', 'milk');
    // printf 'list\0milk' | sha256sum
    assert.deepEqual(first, { saved: true, version: '73c987c4f14f2fa3' });
    const text = 'thé 🍵\r\n';
    const { version } = await tools.write('list', text, first.version);
    assert.deepEqual(await tools.read('list'), { text, version });
    assertSaved(await tools.write('list', '', version));
    assert.equal((await tools.read('list')).text, '');
  });

  test('a stale write is refused even where the text is already the same', async (context) => {
    const { tools, put } = await open(context);
    await put('count', '1');
    const { version } = await tools.read('count');
    await put('count', '2');
    assertRefused(await tools.write('count', '2', version));
  });

  test('what was deleted, or deleted and made again, is not overwritten', async (context) => {
    const { tools, put, remove } = await open(context);
    await put('list', 'milk');
    const { version } = await tools.read('list');
    await remove('list');
    assertRefused(await tools.write('list', 'milk, tea', version));
    await put('list', 'eggs');
    assertRefused(await tools.write('list', 'milk, tea', version));
    assert.equal((await tools.read('list')).text, 'eggs');
  });
}
