import assert from 'node:assert/strict';
import { buffer } from 'node:stream/consumers';
import { describe, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { listen } from '../../tooling/static-server.js';
import { assertRefused, assertSaved } from './callers.js';
import { testContract } from './contract.js';

const latin1 = (text) => Buffer.from(text, 'latin1');

export function describeHttp(caller) {
  /** `etag` changes the tag that is sent, and `onPut` may answer in the server's place. */
  async function open(context, { checks = true, etag = (tag) => tag, onPut } = {}) {
    const documents = new Map();
    const put = (name, body, type) =>
      documents.set(name, { body: Buffer.from(body), type, tag: `"${crypto.randomUUID()}"` });
    const server = await listen(async (request, response) => {
      const { method, url, headers } = request;
      const [name, body] = [decodeURIComponent(url.slice(1)), await buffer(request)];
      if (method === 'PUT' && onPut?.({ put, response, body })) return;
      const now = documents.get(name);
      if (method === 'GET') {
        if (!now) return response.writeHead(404).end();
        // As nginx does.
        const zip = headers['accept-encoding'].includes('gzip');
        const tag = etag(zip ? `W/${now.tag}` : now.tag);
        if (tag) response.setHeader('ETag', tag);
        if (zip) response.setHeader('Content-Encoding', 'gzip');
        if (now.type) response.setHeader('Content-Type', now.type);
        return response.end(zip ? gzipSync(now.body) : now.body);
      }
      const stale = headers['if-match'] ? headers['if-match'] !== now?.tag : headers['if-none-match'] && now;
      if (checks && stale) return response.writeHead(412).end();
      put(name, body, headers['content-type']);
      response.writeHead(204).end();
    });
    context.after(server.close);
    const tools = caller().tools('http', server.url.slice(0, -1));
    return { tools, put, remove: (name) => documents.delete(name), get: (name) => documents.get(name) };
  }

  describe('HTTP', () => {
    testContract(open);

    describe('on a server that ignores If-Match', () => {
      testContract((context) => open(context, { checks: false }));

      test('the calls of one process take turns', async (context) => {
        const { tools, put, get } = await open(context, { checks: false });
        put('list', 'milk');
        const { version } = await tools.read('list');
        const texts = ['a', 'b', 'c', 'd'];
        const replies = await Promise.all(texts.map((text) => tools.write('list', text, version)));
        assert.deepEqual(
          texts.filter((_, at) => replies[at].saved),
          [String(get('list').body)],
        );
      });
    });

    test('an edit between the tool’s own GET and its PUT is kept', async (context) => {
      const { tools, get } = await open(context, { onPut: ({ put }) => void put('list', 'eggs') });
      for (const exists of [false, true]) {
        assert.equal(Boolean(get('list')), exists);
        assertRefused(await tools.append('list', 'tea'));
      }
      assert.equal(String(get('list').body), 'eggs');
    });

    test('a write whose reply is lost is an error, and is refused when it is sent again', async (context) => {
      const onPut = ({ put, response, body }) => put('list', body) && response.destroy();
      const { tools } = await open(context, { onPut });
      const { version } = await tools.read('list');
      assert.ok((await tools.write('list', 'tea', version)).error);
      assertRefused(await tools.write('list', 'tea', version));
    });

    test('a redirect never passes for a save', async (context) => {
      const onPut = ({ response }) => response.writeHead(303, { Location: '/list' }).end();
      const { tools, put } = await open(context, { onPut });
      put('list', 'milk');
      assert.ok((await tools.append('list', 'tea')).error);
    });

    test('a weak or missing ETag is refused', async (context) => {
      for (const etag of [(tag) => `W/${tag}`, () => undefined]) {
        const { tools, put, get } = await open(context, { etag });
        put('list', 'milk');
        assertRefused(await tools.append('list', 'tea'), /no strong ETag/);
        assert.equal(String(get('list').body), 'milk');
      }
    });

    for (const [type, before, after] of [
      ['application/json', Buffer.from('café'), Buffer.from('café, thé')],
      ['text/csv', Buffer.from('\ufeffcafé'), Buffer.from('\ufeffcafé, thé')],
      ['text/html; charset="ISO-8859-1"', latin1('café'), latin1('café, thé')],
      [undefined, Buffer.from('café'), Buffer.from('café, thé')],
    ])
      test(`a document of type ${type} keeps its bytes and its type`, async (context) => {
        const { tools, put, get } = await open(context);
        put('list', before, type);
        assert.equal((await tools.read('list')).text, 'café');
        const reply = await tools.append('list', ', thé');
        assertSaved(reply);
        assert.deepEqual([get('list').body, get('list').type], [after, type]);
        assert.equal((await tools.read('list')).version, reply.version);
      });

    test('what the character set cannot hold is refused, and what it cannot read is an error', async (context) => {
      const { tools, put, get } = await open(context);
      put('list', 'milk', 'text/plain; charset=iso-8859-1');
      assertRefused(await tools.append('list', '茶'), /character set/);
      assert.equal(String(get('list').body), 'milk');
      put('list', Buffer.from('\ufeffmilk', 'utf16le').swap16(), 'text/plain; charset=utf-16');
      assert.notEqual((await tools.append('list', 'tea')).saved, true);
      put('list', latin1('café'), 'text/plain');
      assert.match((await tools.read('list')).error, /utf-8/);
    });
  });
}
