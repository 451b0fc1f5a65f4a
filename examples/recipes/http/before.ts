// const tools = makeTools('https://example.com/documents');
export function makeTools(base: string) {
  async function send(name: string, request: RequestInit) {
    if (['', '.', '..'].includes(name)) throw new Error(`"${name}" is not a document's name.`);
    const url = `${base}/${encodeURIComponent(name)}`;
    const signal = AbortSignal.timeout(10_000);
    // A redirect can turn a PUT into a GET, whose 200 would pass for a save.
    return fetch(url, { ...request, signal, redirect: 'error' });
  }

  async function read(name: string) {
    const reply = await send(name, {});
    const text = await reply.text();
    if (!reply.ok && reply.status !== 404) throw new Error(`GET ${name}: ${reply.status}`);
    return { text: reply.ok ? text : null };
  }

  async function write(name: string, text: string) {
    const reply = await send(name, { method: 'PUT', body: text });
    await reply.body?.cancel();
    if (!reply.ok) throw new Error(`PUT ${name}: ${reply.status}`);
    return { saved: true };
  }

  return { read, write };
}
