import { isRecord } from '../sim/challenges/data.ts';

/** What a server says went wrong, wherever in the body it puts that. */
export function complaintIn(body: unknown): string {
  const given: unknown = Array.isArray(body) ? body[0] : body;
  if (typeof given === 'string') return given;
  const inner = isRecord(given) ? (given.error ?? given.message ?? given.detail) : undefined;
  return inner === undefined ? (JSON.stringify(given) ?? '') : complaintIn(inner);
}

export const ADDRESS_ADVICE = 'Check the address, which usually ends in /v1.';

export function adviceFor(status: number, hasKey: boolean): string {
  if (status < 400) return 'That is a redirect, which is not followed. Give the address that it leads to.';
  if (status === 401) return hasKey ? 'Check the key.' : 'It wants a key, and none was given.';
  if (status === 403) return 'Check the key, and that the server allows this caller.';
  if (status === 404 || status === 405)
    return 'Check the model’s name, and the address, which usually ends in /v1.';
  if (status === 429) return 'A rate limit or a quota has been reached. Try again later.';
  return status < 500
    ? 'Check that the model takes tools and every field that was given.'
    : 'The server itself failed. Its log may say why.';
}

/** Node gives the system's reason, such as ECONNREFUSED, some causes down. A browser gives none. */
export function systemReason(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code } = error as { code?: unknown };
  return typeof code === 'string' ? code : systemReason(error.cause);
}

/** The wait that a refusal asks for, if any. `Retry-After` holds seconds or a date, and Gemini has only its body. */
export function secondsToWait(headers: Headers, body: string): number | undefined {
  const asked = headers.get('retry-after') ?? /"retryDelay"\s*:\s*"([\d.]+)s"/.exec(body)?.[1] ?? '';
  const seconds =
    Number(headers.get('retry-after-ms')) / 1000 || Number(asked) || (Date.parse(asked) - Date.now()) / 1000;
  return seconds > 0 ? seconds : undefined;
}
