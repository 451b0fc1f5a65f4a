// The one client for OpenAI-compatible endpoints. It serves the page, the command and the package.
import { isRecord, sameData } from '../sim/challenges/data.ts';
import { ChatError, type ChatModel, type ChatReply, type ChatRequest } from '../sim/chat.ts';
import { InputError, quote } from '../sim/input-error.ts';
import { counted } from '../sim/words.ts';
import { addressInWords, readAddress } from './address.ts';
import { ADDRESS_ADVICE, adviceFor, complaintIn, secondsToWait, systemReason } from './failures.ts';
import { hiding } from './secrets.ts';
import { readCompletion, writeMessages, writeTools } from './wire.ts';

/** Node's own `fetch` waits no longer for a reply. */
export const TIMEOUT_SECONDS = 300;
export const LONGEST_WAIT_SECONDS = 3600;
const OWN_FIELDS = ['model', 'messages', 'tools', 'stream'];
const MOST_REPLY_MB = 4;
const ANTHROPIC = 'https://api.anthropic.com';

export interface Endpoint {
  /** The address under which `chat/completions` lies, such as `http://localhost:11434/v1`. */
  readonly url: string;
  readonly model: string;
  readonly key?: string | undefined;
  /** Further fields of every request, such as `temperature`. None is sent unless it is given here. */
  readonly fields?: Readonly<Record<string, unknown>> | undefined;
  /** How long one reply may take, with its retries. */
  readonly timeoutSeconds?: number | undefined;
  /** In Node, a timeout above 300 seconds needs one that waits as long. */
  readonly fetch?: typeof globalThis.fetch | undefined;
}

/** The library's pause before a retry does not hear the signal. */
function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    work.then(resolve, reject);
  });
}

/** The body as text, or undefined if it is over the limit. Then no more of it is read. */
async function textOf({ body }: Response): Promise<string | undefined> {
  let bytes = 0;
  const over = (): boolean => bytes > MOST_REPLY_MB * 2 ** 20;
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, rest) {
      bytes += chunk.length;
      if (over()) rest.terminate();
      else rest.enqueue(chunk);
    },
  });
  const text = await new Response(body?.pipeThrough(counting)).text();
  return over() ? undefined : text;
}

/** A model behind an endpoint. Bad settings are an InputError at once, and no request is made before `chat`. */
export function endpointModel(endpoint: Endpoint): ChatModel {
  const { fields = {}, timeoutSeconds = TIMEOUT_SECONDS, fetch = globalThis.fetch } = endpoint;
  const [url, name, key] = [readAddress(endpoint.url), endpoint.model.trim(), endpoint.key?.trim() ?? ''];
  const address = addressInWords(url);
  const taken = OWN_FIELDS.find((field) => Object.hasOwn(fields, field));
  if (!name) throw new InputError('Give the model’s name, as its server lists it.');
  if (/[^!-~]/.test(key)) throw new InputError('The key holds a space, or a character that no key has.');
  if (taken) throw new InputError(`The field ${quote(taken)} is the client’s own, and cannot be given.`);
  if (!(timeoutSeconds > 0 && timeoutSeconds <= LONGEST_WAIT_SECONDS))
    throw new InputError(`The timeout must be above 0, and at most ${LONGEST_WAIT_SECONDS} seconds.`);

  const hidden = hiding(key, url);
  const said = (body: unknown): string => quote(complaintIn(body).trim(), 300);
  // Only these go out. The library's own describe the machine, and fail some servers' CORS check.
  const headers = {
    'Content-Type': 'application/json',
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(url.origin === ANTHROPIC && { 'anthropic-dangerous-direct-browser-access': 'true' }),
  };

  function refusal({ status }: Response, body: unknown, advice = adviceFor(status, key !== '')): ChatError {
    const words = `${status || 'with a redirect'}${body ? `: ${said(body)}` : ''}`;
    return new ChatError('refused', `${address} answered ${words}. ${advice}`, status);
  }

  /** One request, which the library retries twice after a lost connection, a 429 or a 5xx. */
  async function post(body: object, given: AbortSignal | undefined): Promise<unknown> {
    const { OpenAI } = await import('openai/client');
    const limit = new AbortController();
    const signal = given ? AbortSignal.any([given, limit.signal]) : limit.signal;
    const late = `${address} gave no reply within ${counted(timeoutSeconds, 'second')}.`;
    const large = `${address} answered with more than the limit of ${MOST_REPLY_MB} MB. ${ADDRESS_ADVICE}`;
    const ends = Date.now() + timeoutSeconds * 1000;
    let refused: ChatError | undefined;
    let answer: unknown;

    function giveUp(error: ChatError): never {
      limit.abort(error);
      throw error;
    }

    /** Reads the answer itself. The library gets only what it needs to decide on a retry. */
    async function send(_: unknown, init?: RequestInit): Promise<Response> {
      refused = undefined;
      const privately = { credentials: 'omit', redirect: 'manual', referrerPolicy: 'no-referrer' } as const;
      const response = await fetch(`${address}/chat/completions${url.search}`, {
        ...init,
        ...privately,
        headers,
      });
      const text = (await textOf(response)) ?? giveUp(new ChatError('unreadable', large));
      answer = jsonOrText(hidden(text));
      if (response.ok) return new Response();
      refused = refusal(response, answer);
      const wait = secondsToWait(response.headers, text);
      if (wait !== undefined && Date.now() + wait * 1000 >= ends) {
        const advice = `It asks for a wait of ${counted(Math.ceil(wait), 'second')}, which is past the timeout.`;
        giveUp(refusal(response, answer, advice));
      }
      const asked = wait === undefined ? {} : { 'retry-after-ms': String(wait * 1000) };
      return new Response(null, { status: Math.max(response.status, 400), headers: asked });
    }

    const client = new OpenAI({
      baseURL: address,
      apiKey: 'unused',
      dangerouslyAllowBrowser: true,
      logLevel: 'off',
      timeout: LONGEST_WAIT_SECONDS * 1000,
      fetch: send,
    });
    const timer = setTimeout(
      () => limit.abort(refused ?? new ChatError('deadline', late)),
      ends - Date.now(),
    );
    try {
      await untilAborted(client.post('/chat/completions', { body, signal }).asResponse(), signal);
      return answer;
    } catch (error) {
      signal.throwIfAborted();
      const reason = systemReason(error);
      const problem = `${address} could not be reached${reason ? ` (${reason})` : ''}.`;
      throw (
        refused ??
        new ChatError('unreachable', `${problem} Check the address, and that the server is running.`)
      );
    } finally {
      clearTimeout(timer);
    }
  }

  async function ask({ messages, tools = [], signal }: ChatRequest, plain: boolean): Promise<ChatReply> {
    const offered = tools.length > 0 && { tools: writeTools(tools) };
    const request = { ...fields, model: name, messages: writeMessages(messages, plain), ...offered };
    // Some gateways stream unless they are told not to.
    const body = await post({ ...request, stream: false }, signal);
    return readCompletion(body, { messages, tools }, (problem) => {
      const detail = isRecord(body) && body.choices ? problem : `It said ${said(body)}. ${ADDRESS_ADVICE}`;
      throw new ChatError('unreadable', `${address} answered with no reply from a model. ${detail}`);
    });
  }

  let wantsPlain = false;
  return {
    name,
    async chat(request) {
      try {
        return await ask(request, wantsPlain);
      } catch (error) {
        const { messages } = request;
        const same = sameData(writeMessages(messages, wantsPlain), writeMessages(messages, true));
        if (same || !blamesHistory(error)) throw error;
        const reply = await ask(request, true);
        wantsPlain = true;
        return reply;
      }
    },
  };
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A template that dislikes an id fails the server, which then answers 500. */
function blamesHistory(error: unknown): boolean {
  if (!(error instanceof ChatError)) return false;
  return (
    error.status === 400 || error.status === 422 || (error.status === 500 && /\bids?\b/i.test(error.message))
  );
}
