/** The words that open each part of a ReAct text. One that ends in a colon may also be numbered: `Action 2:`. */
export const PREFIXES = {
  thought: 'Thought:',
  action: 'Action:',
  input: 'Action Input:',
  observation: 'Observation:',
  answer: 'Final Answer:',
};

export type Label = keyof typeof PREFIXES;
export type Prefixes = Readonly<Record<Label, string>>;

export interface Segment<Name extends string = Label> {
  /** `text` is whatever comes before the first label. */
  readonly label: Name | 'text';
  /** Everything up to the next label, trimmed. */
  readonly text: string;
  /** Where the segment, with its label, starts and ends in the source. */
  readonly start: number;
  readonly end: number;
}

export interface Action {
  readonly tool: string;
  readonly input: string;
}

const BRACKETED = /^[\s`]*([\p{L}_][\p{L}\p{N}_./-]{0,99}) ?\[/u;
const BARE_NAME = /^[\p{L}_][\p{L}\p{N}_./:-]{0,99}(?: [\p{L}\p{N}_.-]{1,40}){0,3}$/u;
const DECLINED = /^(?:none|null|n\/a|no|not|nothing|do not|i|no[_-]action)(?:[ .]|$)/i;

function labelPattern(prefix: string): string {
  const stem = prefix.trim().replace(/:$/, '');
  const sentenceCase = stem.charAt(0) + stem.slice(1).toLowerCase();
  // Lower case is left out on purpose: a tool's result may well hold a line such as `action: deploy`.
  const spellings = [...new Set([stem, stem.toUpperCase(), sentenceCase])]
    .map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
    .join('|');
  if (prefix.trim().endsWith(':')) return `(?:${spellings})(?: ?\\d{1,9})?(?:\\*\\*)? ?:`;
  return `(?:${spellings})${/\w$/.test(stem) ? '\\b:?' : ''}`;
}

/** The index of the bracket that closes the one just before `from`, or -1. */
function closingBracket(text: string, from: number): number {
  for (let index = from, depth = 1; index < text.length; index += 1) {
    if (text[index] === '[') depth += 1;
    else if (text[index] === ']' && (depth -= 1) === 0) return index;
  }
  return -1;
}

/** How much of an action's text lies inside `Name[…]`, where a line that looks like a label is only an argument. */
function bracketedLength(text: string): number {
  const opening = BRACKETED.exec(text.slice(0, 200));
  const close = opening ? closingBracket(text, opening[0].length) : -1;
  return close >= 0 && /^[ \t`]*(?:[\r\n]|$)/.test(text.slice(close + 1)) ? close : 0;
}

/**
 * Splits any text at the labels that start its lines, in linear time. `prefixes` replaces the usual ones, and may
 * add more, such as `{ question: 'Question:' }`.
 */
export function splitSegments<Extra extends string = never>(
  text: string,
  prefixes?: Partial<Prefixes> & Readonly<Record<Extra, string>>,
): Segment<Label | Extra>[] {
  // Longest first, so that `Action Input` is never read as `Action`.
  const labels = (Object.entries({ ...PREFIXES, ...prefixes }) as [Label | Extra, string][])
    .filter(([, prefix]) => prefix.trim() !== '')
    .sort(([, a], [, b]) => b.trim().length - a.trim().length);
  const groups = labels.map(([, prefix]) => `(${labelPattern(prefix)})`).join('|');
  const pattern = new RegExp(`(?<![^\\r\\n])[ \\t]*(?:\\*\\*)?(?:${groups})(?:\\*\\*(?=\\s|$))?`, 'g');
  const marks = Array.from(labels.length > 0 ? text.matchAll(pattern) : [], (match) => ({
    label: labels.find((_, group) => match[group + 1] !== undefined)?.[0] ?? ('text' as const),
    start: match.index,
    body: match.index + match[0].length,
  }));

  const segments: Segment<Label | Extra>[] = [];
  const startOf = (index: number): number => marks[index]?.start ?? text.length;
  const opening = text.slice(0, startOf(0)).trim();
  if (opening !== '') segments.push({ label: 'text', text: opening, start: 0, end: startOf(0) });
  for (let index = 0, mark = marks[0]; mark; mark = marks[index]) {
    index += 1;
    if (mark.label === 'action') {
      // An argument never reaches past the next action, which keeps the search linear.
      let nextAction = index;
      while (nextAction < marks.length && marks[nextAction]?.label !== 'action') nextAction += 1;
      const argumentEnd = mark.body + bracketedLength(text.slice(mark.body, startOf(nextAction)));
      while (startOf(index) < argumentEnd) index += 1;
    }
    const end = startOf(index);
    segments.push({ label: mark.label, text: text.slice(mark.body, end).trim(), start: mark.start, end });
  }
  return segments;
}

function readBracketed(text: string): Action | undefined {
  const opening = BRACKETED.exec(text.slice(0, 200));
  if (!opening?.[1]) return undefined;
  const from = opening[0].length;
  const balanced = closingBracket(text, from);
  // An argument may hold a stray bracket of either kind. The one that ends the line then closes it.
  const rest = balanced < 0 ? text : (/^.*/.exec(text.slice(balanced))?.[0] ?? '');
  const stray = /\][ \t`.]*$/.test(rest) && (balanced < 0 || !rest.includes('['));
  const close = stray ? Math.max(balanced, 0) + rest.lastIndexOf(']') : balanced;
  return close < 0 ? undefined : { tool: opening[1], input: text.slice(from, close) };
}

/** LangChain's chat agents write `{"action": …, "action_input": …}`, usually in a code fence. */
function readJson(text: string): Action | undefined {
  if (!/^(?:```\w*\s*)?\{/.test(text)) return undefined;
  try {
    const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
    const { action: tool, action_input: input = '' } = JSON.parse(json) as Record<string, unknown>;
    if (typeof tool !== 'string') return undefined;
    return { tool, input: typeof input === 'string' ? input : JSON.stringify(input) };
  } catch {
    return undefined;
  }
}

function readNamed(text: string, input: string | undefined): Action | undefined {
  const tool = text.replace(/^[`*"'[]{1,3}|[`*"'\]]{1,3}$/g, '');
  return input !== undefined && BARE_NAME.test(tool) ? { tool, input } : undefined;
}

/**
 * Reads an `action` segment's text, with that of the `input` segment after it, if there is one.
 * Text that declines to act, or only mentions a call, is no action.
 */
export function readAction(text: string, input?: string): Action | undefined {
  const trimmed = text.trim();
  const action = readBracketed(trimmed) ?? readJson(trimmed) ?? readNamed(trimmed, input);
  return action && !DECLINED.test(action.tool) ? action : undefined;
}
