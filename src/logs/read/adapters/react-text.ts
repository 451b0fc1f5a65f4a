import { quote } from '../../../sim/input-error.ts';
import type { Job } from '../../../sim/job.ts';
import { readAction, splitSegments, type Action, type Segment } from '../../../sim/react/parse.ts';
import { SLICE } from '../document.ts';
import type { Recorder } from '../recorder.ts';
import { withoutColours } from '../values.ts';
import { isReactText } from './react-labels.ts';

type Part = Segment<Segment['label'] | 'question'> & { text: string; number: number | undefined };

const INVOKING = /^Invoking: `([^`\n]+)` with `((?:(?!\nInvoking)[^])*?)`$/m;
const CALL_SYNTAX = /^([\w.-]+)\(([^]*)\)$/;
const NAME_AND_INPUT = /^([\w.-]{1,100})(?:: (.+)(?:\n\n?PAUSE)?)?$/;
/** The paper's notebooks number each task, and call it a claim where it is to be checked. */
const TASK = /^(?:\d{1,9} (?:Question|Claim)|Claim):(?=.*\n(?:Thought|Action)(?: 1)?:)/gm;
/** What is left of `Observation:` where the model was stopped partway through the word. */
const STOP_STUB = /\nObs(e(r(v(a(t(i(on?)?)?)?)?)?)?)?$/;
const SHORT_INPUT = /^(.{1,100})\n\s{0,9}(?:[Tt]ool )?(?:[Ii]nput|Args|Arguments):([^]*)$/;
/** LangChain's own answers to a step that it could not take as a call. */
const NO_CALL = /^(Invalid Format|Invalid or incomplete)|is not a valid tool/;
const FINISHES = /^(finish|final[ _]answer)$/i;
/** LangChain prints what the model wrote in green, and each result in another colour. */
const GREEN = '\x1b[32;1m\x1b[1;3m';
const RESET = '\x1b[0m';

/** A bare name may be a word of prose, so it is a call only where a tool has answered it. */
function actionIn(whole: string, next: Part | undefined): Action | undefined {
  const unstubbed = (words: string): string => words.replace(STOP_STUB, '').trim();
  const [, text = unstubbed(whole), short] = SHORT_INPUT.exec(whole) ?? [];
  const answered = next?.label === 'observation' && !next.text.startsWith('Invalid Format');
  const [, name, written = ''] =
    CALL_SYNTAX.exec(text) ?? (answered ? NAME_AND_INPUT.exec(text) : null) ?? [];
  const input = short ?? (next?.label === 'input' ? next.text : undefined);
  return readAction(text, input && unstubbed(input)) ?? (name ? readAction(name, written) : undefined);
}

/** LangChain's conversational agent writes its action as JSON, with no label. */
const isBareAction = (words: string): boolean => /^(```\w{0,10}\s{0,9})?\{\s{0,20}"action":/.test(words);

/** The labelled parts of some text, with any label that is only quoted folded into the part that quotes it. */
function partsOf(text: string): Part[] {
  const parts: Part[] = [];
  let fenced = false;
  let numbered = false;
  const segments = splitSegments(text, { question: 'Question:' });
  for (const [index, segment] of segments.entries()) {
    const { label, start, end } = segment;
    const digits = label === 'text' ? undefined : /^[^:]*?(\d+)\W*:/.exec(text.slice(start, start + 40))?.[1];
    const previous = parts.at(-1);
    const inResult = previous?.label === 'observation';
    const asksAnew =
      /\n\s*\n$/.test(text.slice(Math.max(0, start - 4), start)) ||
      /^\W*\w+ 1\b/.test(text.slice(end, end + 20)) ||
      index === segments.length - 1 ||
      FINISHES.test(parts.at(-2)?.text.slice(0, 20).split('[', 1)[0] ?? '');
    const quoted: boolean =
      label === 'question'
        ? inResult && !asksAnew
        : digits === undefined && (fenced || (numbered && inResult && label !== 'answer'));
    if (previous && quoted) previous.text += `\n${text.slice(start, end).trim()}`;
    else parts.push({ ...segment, number: digits === undefined ? undefined : Number(digits) });
    if (label === 'action' && !quoted) numbered = digits !== undefined;
    // A fence that never closes quotes nothing.
    const toggles = segment.text.split('```').length % 2 === 0;
    fenced = quoted && fenced ? !toggles : toggles && /\n```/.test(text.slice(end, end + 2000));
  }
  return parts;
}

/** Where a stretch of text ends, for the next to go on from. */
interface Ending {
  /** A call waits for its result. */
  readonly waiting: boolean;
  readonly last: Part | undefined;
}

function recordLabelled(text: string, log: Recorder, byModel: boolean, before?: Ending): Ending {
  const parts = partsOf(text);
  let waiting = before?.waiting ?? false;
  let declined = false;
  for (const [index, { label: written, text: words, number }] of parts.entries()) {
    const thinks = byModel && (written === 'thought' || written === 'text');
    const label = thinks && isBareAction(words) ? 'action' : written;
    const previous = parts[index - 1] ?? before?.last;
    const restarts = number === 1 && (previous?.label === 'observation' || (previous?.number ?? 0) > 1);
    if (label === 'question' || restarts) log.startRun();
    const { run } = log;
    const next = parts[index + 1];
    if (label === 'question') run.say('person', words);
    else if (label === 'answer') run.say('model', words);
    else if (label === 'thought' || (label === 'text' && byModel)) run.think(words);
    else if (label === 'text' && next?.label !== 'question') run.say('application', words);
    else if (label === 'observation' && waiting) run.result({ content: words });
    else if (label === 'observation') run.say('application', words);
    const answersModel = previous && /^(thought|action|input)$/.test(previous.label);
    if (
      label === 'observation' &&
      !waiting &&
      answersModel &&
      !declined &&
      !NO_CALL.test(words.slice(0, 200))
    )
      log.miss('result', quote(words.slice(0, 50), 20));
    if (label === 'observation') waiting = declined = false;
    if (label !== 'action') continue;
    const input = next?.label === 'input' ? next.text : undefined;
    const action = actionIn(words, next);
    waiting = action !== undefined && !/^final answer$/i.test(action.tool);
    declined = action !== undefined || /^(none|n\/a|no[ _-]action)\b/i.test(words);
    if (!action) run.think(`Action: ${words} ${input ?? ''}`);
    else if (waiting) run.call(undefined, action.tool, action.input);
    else run.say('model', action.input);
  }
  return { waiting, last: parts.at(-1) };
}

// eslint-disable-next-line no-control-regex -- A colour code starts with the escape character.
const COLOUR_OR_RESET = /\x1b\[(0?)m|\x1b\[[\d;]{1,40}m/g;

/** The model may quote coloured text, whose own reset does not end the green. */
function endOfGreen(piece: string): number {
  let quoting = false;
  for (const { 0: code, 1: reset, index } of piece.matchAll(COLOUR_OR_RESET)) {
    if (code === RESET && !quoting) return index;
    quoting = reset === undefined;
  }
  return piece.includes(RESET) ? piece.indexOf(RESET) : piece.length;
}

/** Newer LangChain prints no label before a result, so only the end of the green separates it from the input. */
function* recordColoured(text: string, log: Recorder): Generator<void> {
  for (let at = text.indexOf(GREEN); at >= 0;) {
    const from = at + GREEN.length;
    at = text.indexOf(GREEN, from);
    const piece = text.slice(from, at < 0 ? undefined : at);
    const end = endOfGreen(piece);
    const [written, rest] = [withoutColours(piece.slice(0, end)), piece.slice(end + RESET.length)];
    const [, tool, input] = INVOKING.exec(written) ?? [];
    if (tool) log.run.call(undefined, tool, input);
    const waiting = tool !== undefined || recordLabelled(written, log, true).waiting;
    const result = withoutColours(rest)
      .trim()
      .replace(/^Observation:|Thought:$/g, '')
      .trim();
    if (waiting && (result !== '' || rest.includes(RESET))) log.run.result({ content: result });
    else if (!waiting && /^Observation:/m.test(rest) && !NO_CALL.test(result)) log.miss('result');
    yield;
  }
}

/** Places to cut, from the best. A cut before a later thought parts nothing that belongs together. */
const CUTS = [
  /\nThought(?! 1\b)/,
  /\nAction(?! Input)/,
  /\n(Thought|Observation|Invoking)/,
  /\n\W{0,12}(thought|action|observation|final answer|question)\b/i,
];

function cutAfter(text: string, start: number): number {
  for (let from = start; from < text.length; from += SLICE) {
    const stretch = text.slice(from, from + SLICE);
    const cut = CUTS.find((pattern) => pattern.test(stretch));
    if (cut) return from + stretch.search(cut);
  }
  return text.length;
}

function* recordPlain(text: string, log: Recorder, inChain: boolean): Generator<void> {
  let ending: Ending | undefined;
  for (let from = 0; from < text.length;) {
    const cut = cutAfter(text, from + SLICE / 5);
    const slice = withoutColours(text.slice(from, cut));
    // Copied without its colours, LangChain's next action starts where the result ends.
    const parted = inChain
      ? slice.replace(/(?<=[^\s"'`*])(?=Action: .{1,100}\nAction Input:)/g, '\n')
      : slice;
    const labelled = parted.replace(
      new RegExp(`${INVOKING.source}\n(?:responded: .*)?`, 'gm'),
      'Action: $1\nAction Input: $2\nObservation:',
    );
    ending = recordLabelled(labelled.replace(TASK, 'Question:'), log, inChain, ending);
    from = cut;
    yield;
  }
}

// eslint-disable-next-line no-control-regex -- A banner is printed in bold.
const BANNER = /(?:\x1b\[1m)?> (Entering new .{0,80}chain\.\.\.|Finished chain\.)(?:\x1b\[0m)?/g;

/** The paper's labelled text, and LangChain's verbose output, in which each outermost chain is a run. */
export function* readReactText(text: string, log: Recorder): Job<void> {
  let [depth, from, chain] = [0, 0, ''];
  function* record(piece: string, inChain: boolean): Job<void> {
    const slices = piece.includes(GREEN) ? recordColoured(piece, log) : recordPlain(piece, log, inChain);
    while (!slices.next().done) yield from / text.length;
  }
  for (const { 0: banner, 1: words = '', index } of text.matchAll(BANNER)) {
    const enters = words.startsWith('Entering');
    // An agent that crashed never finished its chain. A chain inside an agent's is one of its tools at work.
    const restarts =
      enters &&
      /Agent/.test(words) &&
      !/Action Input:.*\s*$/.test(text.slice(Math.max(from, index - 500), index));
    if (depth === 1) chain += text.slice(from, index);
    else if (depth === 0 && isReactText(text.slice(from, index)))
      yield* record(text.slice(from, index), false);
    depth = restarts ? 1 : Math.max(0, depth + (enters ? 1 : -1));
    if (depth === (enters ? 1 : 0)) {
      yield* record(chain, true);
      log.startRun();
      chain = '';
    }
    from = index + banner.length;
  }
  const rest = chain + text.slice(from);
  if (depth > 0 || isReactText(rest)) yield* record(rest, depth > 0);
}
