import { unescape } from 'node:querystring';
import { isRecord } from '../../sim/challenges/data.ts';
import { definedIn, type HttpServer, type StdioServer } from './probe.ts';

/** Hiding a shorter value, such as `1`, or one of JSON's own words, would garble every reply. */
const NO_SECRET = /^(.{0,3}|true|false|null)$/s;

/** The forms that a text takes inside JSON and addresses. */
export function spellingsOf(text: string): string[] {
  const encoded = Buffer.from(text).toString();
  return [
    text,
    JSON.stringify(text).slice(1, -1),
    encodeURIComponent(encoded),
    encodeURI(encoded),
    text.replaceAll('\\', '/'),
  ];
}

/** A server may echo only part of a value: the token after `Bearer`, one cookie, or the password in an address. */
function partsOf(value: string): string[] {
  const words = value.trim().split(/[\s;,=]+/);
  const tokens = words.filter((word, at) => word.length >= 8 || at === words.length - 1);
  if (!URL.canParse(value)) return [value, ...tokens];
  const { password, searchParams } = new URL(value);
  return [value, ...tokens, password, unescape(password), ...searchParams.values()];
}

export type Hide = <Data>(data: Data) => Data;

/** Replaces, in all the text of some JSON data, each header and variable by its name, and the folder by `<folder>`. */
export function hiding(server: StdioServer | HttpServer | undefined, folder?: string): Hide {
  const given = server && ('url' in server ? { url: String(server.url), ...server.headers } : server.env);
  // A database's address is often an argument, with its password in it.
  const addresses = (server && 'args' in server ? (server.args ?? []) : [])
    .filter((arg) => URL.canParse(arg) && new URL(arg).password)
    .map((arg) => ['url', arg] as const);
  const secrets = [...addresses, ...Object.entries(definedIn({ ...given, folder }))].flatMap(
    ([name, value]) =>
      partsOf(value)
        .filter((part) => !NO_SECRET.test(part))
        .flatMap(spellingsOf)
        .map((spelling) => [spelling, `<${name}>`] as const),
  );
  const names = new Map(secrets);
  const longestFirst = [...names.keys()].sort((one, other) => other.length - one.length);
  const pattern = new RegExp(
    longestFirst.map((text) => text.replace(/[^\w\s]/g, '\\$&')).join('|') || '(?!)',
    'g',
  );
  const hidden = (text: string): string => text.replace(pattern, (found) => names.get(found) ?? '');
  const hiddenIn = (_: string, value: unknown): unknown => {
    if (typeof value === 'string') return hidden(value);
    return isRecord(value)
      ? Object.fromEntries(Object.entries(value).map(([key, item]) => [hidden(key), item]))
      : value;
  };
  return (data) => data && JSON.parse(JSON.stringify(data), hiddenIn);
}
