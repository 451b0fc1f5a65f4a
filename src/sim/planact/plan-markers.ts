/** The start of a numbered step. */
export interface Marker {
  readonly number: number;
  readonly indent: number;
  /** A heading or the word “Step”, under which plain numbers are sub-steps. */
  readonly titled: boolean;
  readonly text: string;
}

/** What may stand before the number: a bullet, a checkbox, a heading's hashes, an emoji. */
const LEAD = /^([ \t]*)(?:[-*•] )?(?:\[[ x]\] )?(#{1,6} ?)?(?:\p{Extended_Pictographic}\ufe0f? ?)?/u;
const CHECKBOX = /^\[[ x]\] /;

/** Each gives the number, and ends where the step's text begins. */
const AFTER_STEP =
  /^(?:Step|STEP|step) ?#?(\d{1,4})(?:(?:\/| of )\d+)?(?![.:]?\d)(?: ?[.):–—-]|$| (?=[A-Z]|\(.*\):))/;
const BARE = [
  /^\((\d{1,4})\)/,
  /^\| *(\d{1,2})\.? *\|/,
  /^\[(\d{1,4})\]/,
  /^(\d)\ufe0f?\u20e3/,
  /^(\d{1,4})(?:\.\)|\\?[.:](?!\d)|[)、．）]| [–—-](?= \D))/,
];

/** Stars count only in pairs around words, so that file patterns, powers and `**kwargs` keep theirs. */
export function withoutEmphasis(line: string): string {
  return line
    .replace(/(?<![\w/])\*\*(?![\s/])(.{1,300}?)(?<![\s/])\*\*/g, '$1')
    .replace(/^(\s*)([*_]{1,2})((?:step )?\d.{0,300}?)\2(?!\w)/i, '$1$3');
}

export function markerOf(line: string): Marker | undefined {
  const [lead = '', indent = '', heading] = LEAD.exec(line) ?? [];
  const rest = line.slice(lead.length);
  // “#1 read” and “## Step 1 read” need no punctuation, but “## 3 steps” is only a heading.
  const unpunctuated = heading === '#' ? /^(\d{1,2}) / : /^step (\d{1,2}) /i;
  const worded = AFTER_STEP.exec(rest) ?? (heading ? unpunctuated.exec(rest) : null);
  const match = worded ?? BARE.map((style) => style.exec(rest)).find(Boolean);
  if (!match) return undefined;
  const text = rest.slice(match[0].length).trim().replace(CHECKBOX, '');
  return {
    number: Number(match[1]),
    indent: indent.replaceAll('\t', '    ').length,
    titled: Boolean(heading ?? worded),
    text: rest.startsWith('|') ? text.replace(/ ?\|$/, '').replace(/ ?\| ?/g, '; ') : text,
  };
}

/** Puts “Plan: 1. Read 2. Edit 3. Check” on four lines. Two numbers are too few, since a step may end in one. */
export function unfolded(line: string): string[] {
  const starts: number[] = [];
  for (const match of line.matchAll(/(?<!\S)(?:step )?\(?(\d{1,2})[.):] /gi)) {
    if (Number(match[1]) === starts.length + 1) starts.push(match.index);
  }
  if (starts.length < 3)
    return markerOf(line) ? [line] : line.split(/(?<=[:!]\**) (?=(?:step )?\(?1[.):] )/i);
  return [0, ...starts]
    .map((start, at) => line.slice(start, starts[at]).trim())
    .map((part) => part.replace(/[,;](?: and)?(?: then)?$/, ''))
    .filter(Boolean);
}
