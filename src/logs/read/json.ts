/** Spelled out, since the engine can then skip ahead: this runs on every record. */
const SIXTEEN_DIGITS = new RegExp('\\d'.repeat(16));

/** Just past the quote that closes the string that opens here, or Infinity if none does. */
export function endOfString(text: string, opening: number, quote = '"'): number {
  for (let at = text.indexOf(quote, opening + quote.length); at >= 0; at = text.indexOf(quote, at + 1)) {
    let slashes = 0;
    while (text[at - 1 - slashes] === '\\') slashes += 1;
    if (slashes % 2 === 0) return at + quote.length;
  }
  return Infinity;
}

/** Puts quotes round each integer that a number would round: such an integer is an id. */
function quoteLongIntegers(json: string): string {
  const pattern = /"|-?\d[\d.eE+-]*/g;
  let [quoted, copied] = ['', 0];
  for (let match = pattern.exec(json); match; match = pattern.exec(json)) {
    if (match[0] === '"') pattern.lastIndex = endOfString(json, match.index);
    else if (/^-?\d{16,}$/.test(match[0]) && !Number.isSafeInteger(Number(match[0]))) {
      quoted += `${json.slice(copied, match.index)}"${match[0]}"`;
      copied = pattern.lastIndex;
    }
  }
  return quoted + json.slice(copied);
}

/** Gives undefined for what is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(SIXTEEN_DIGITS.test(text) ? quoteLongIntegers(text) : text);
  } catch {
    return undefined;
  }
}
