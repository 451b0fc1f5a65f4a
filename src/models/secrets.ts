/** A shorter key is a placeholder such as “ollama”, and hiding it would garble ordinary words. */
const SHORTEST_SECRET = 8;

/** A sign as it is, or as JSON (also within JSON), an address or HTML writes it. */
function anySpelling(sign: string): string {
  const code = sign.charCodeAt(0);
  const hex = code.toString(16).padStart(2, '0');
  // A server reads a plus in an address as a space.
  const plain = sign === '+' ? '[+ ]' : `\\x${hex}`;
  return `(?:\\\\{0,7}(?:${plain}|u00${hex})|%${hex}|&#(?:x${hex}|0?${code});)`;
}

/** Writes `[key]` for the key, and for each value in the address's query, since any of them may be one. */
export function hiding(key: string, { search }: URL): (text: string) => string {
  const inQuery = [...new URLSearchParams(search.replaceAll('+', '%2B'))].map(
    ([name, value]) => value || name,
  );
  const spellings = [key, ...inQuery]
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .sort((one, other) => other.length - one.length)
    .map((secret) => secret.replace(/[ -/:-@[-`{-~]/g, anySpelling));
  const secrets = new RegExp(spellings.join('|'), 'gi');
  return (text) => (spellings.length > 0 ? text.replace(secrets, '[key]') : text);
}
