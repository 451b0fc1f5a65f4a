import { createHash } from 'node:crypto';
import { MIMEType } from 'node:util';

// Skip caches, and skip compression, which makes some servers weaken the ETag.
const FRESH = { 'Cache-Control': 'no-cache', 'Accept-Encoding': 'identity' };
const NEW = { 'If-None-Match': '*', 'Content-Type': 'text/plain; charset=utf-8' };
const BOM = /^\ufeff/;
const STALE =
  'The document is not at that version. Read it again, and redo your edit on what it holds now. ' +
  'Look first for any write that you already sent: it may have been saved.';
const NO_ETAG = 'The server gave no strong ETag to check. Try once more, and then tell the user.';
const UNFIT = "The document's character set cannot hold that text. Tell the user.";

const refused = (reason: string) => ({ saved: false as const, reason });

function versionOf(name: string, data: Buffer | null): string {
  const hash = createHash('sha256').update(name);
  if (data !== null) hash.update('\0').update(data);
  return hash.digest('hex').slice(0, 16);
}

function decode(data: Buffer, type: string | null, fatal = true): string {
  const charset = (type && new MIMEType(type).params.get('charset')) || 'utf-8';
  return new TextDecoder(charset, { fatal, ignoreBOM: true }).decode(data);
}

/** The text in the old document's character set, with its byte-order mark, if it fits. */
function encodedLike(old: { data: Buffer; type: string | null }, text: string) {
  if (BOM.test(decode(old.data, old.type))) text = `\ufeff${text.replace(BOM, '')}`;
  const tries = [Buffer.from(text, 'utf8'), Buffer.from(text, 'latin1')];
  return tries.find((data) => decode(data, old.type, false) === text);
}

// Some servers ignore If-Match, so the writes of one process take turns.
let turn: Promise<unknown> = Promise.resolve();

// const tools = makeTools('https://example.com/documents');
export function makeTools(base: string) {
  async function send(name: string, request: RequestInit) {
    if (['', '.', '..'].includes(name)) throw new Error(`"${name}" is not a document's name.`);
    const url = `${base}/${encodeURIComponent(name)}`;
    const signal = AbortSignal.timeout(10_000);
    // A redirect can turn a PUT into a GET, whose 200 would pass for a save.
    return fetch(url, { ...request, signal, redirect: 'error' });
  }

  async function get(name: string) {
    const reply = await send(name, { headers: FRESH });
    const data = Buffer.from(await reply.arrayBuffer());
    if (!reply.ok && reply.status !== 404) throw new Error(`GET ${name}: ${reply.status}`);
    const [type, etag] = [reply.headers.get('Content-Type'), reply.headers.get('ETag')];
    return reply.ok ? { data, type, etag } : null;
  }

  async function read(name: string) {
    const found = await get(name);
    const text = found && decode(found.data, found.type).replace(BOM, '');
    return { text, version: versionOf(name, found && found.data) };
  }

  async function put(name: string, text: string, version: string) {
    const old = await get(name);
    if (versionOf(name, old && old.data) !== version) return refused(STALE);
    let headers: Record<string, string> = NEW;
    if (old) {
      // The server checks this and writes in one step. A weak ETag never matches.
      if (!old.etag || old.etag.startsWith('W/')) return refused(NO_ETAG);
      headers = { 'If-Match': old.etag, ...(old.type && { 'Content-Type': old.type }) };
    }
    const body = old ? encodedLike(old, text) : Buffer.from(text);
    if (!body) return refused(UNFIT);
    const reply = await send(name, { method: 'PUT', headers, body });
    await reply.body?.cancel();
    if (reply.status === 412) return refused(STALE);
    if (!reply.ok) throw new Error(`PUT ${name}: ${reply.status}`);
    return { saved: true as const, version: versionOf(name, body) };
  }

  function write(name: string, text: string, version: string) {
    const mine = turn.then(() => put(name, text, version));
    turn = mine.catch(() => {});
    return mine;
  }

  return { read, write };
}
