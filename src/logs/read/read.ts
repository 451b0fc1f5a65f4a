import { decodeText } from '../../formats/decode.ts';
import { InputError, quote } from '../../sim/input-error.ts';
import type { Job } from '../../sim/job.ts';
import { listed } from '../../sim/words.ts';
import { isAlfworld, readAlfworld } from './adapters/alfworld.ts';
import { anthropic } from './adapters/anthropic.ts';
import { atif } from './adapters/atif.ts';
import { bedrock } from './adapters/bedrock.ts';
import { challengeRun } from './adapters/challenge-run.ts';
import { cline } from './adapters/cline.ts';
import { codexExec } from './adapters/codex-exec.ts';
import { gemini } from './adapters/gemini.ts';
import { geminiCli } from './adapters/gemini-cli.ts';
import { genAi } from './adapters/genai.ts';
import { langChain } from './adapters/langchain.ts';
import { openAiChat } from './adapters/openai-chat.ts';
import { openAiResponses } from './adapters/openai-responses.ts';
import { otlp } from './adapters/otlp.ts';
import { sweAgent } from './adapters/swe-agent.ts';
import { isReactText, isTranscript, withEscapes, withPlainLabels } from './adapters/react-labels.ts';
import { readReactText } from './adapters/react-text.ts';
import { vercelAi } from './adapters/vercel-ai.ts';
import { workflowRun } from './adapters/workflow-run.ts';
import { JsonFault, placeOf, skipBlanks } from './document.ts';
import { woven } from './join.ts';
import { checkSize } from './limits.ts';
import { withoutLoggerPrefixes, withoutStamps } from './prefixes.ts';
import { readJson } from './read-json.ts';
import { FORMAT_NAMES, Recorder, type Log } from './recorder.ts';
import { byStretches, withoutColours } from './values.ts';

/** The plainest shape comes last, since the others may have its fields too. */
const ADAPTERS = [
  challengeRun,
  workflowRun,
  langChain,
  cline,
  anthropic,
  openAiResponses,
  codexExec,
  vercelAi,
  bedrock,
  genAi,
  gemini,
  geminiCli,
  atif,
  sweAgent,
  openAiChat,
];

/** Formats that are known and not read, each with what all its files hold. */
const FOREIGN_FORMATS: [name: string, ...marks: RegExp[]][] = [
  ['a mini-swe-agent trajectory', /"trajectory_format": ?"mini-swe-agent/],
  ['OpenHands events', /"source": ?"agent"/, /"action": ?"\w+"|"kind": ?"ActionEvent"/],
  ['a Langfuse export', /"trace(Id|_id)"/, /"type": ?"(GENERATION|TOOL|SPAN)"/],
  ['Cline’s screen messages, and not its api_conversation_history.json', /"say": ?"api_req_started"/],
];

function refuse(problem: string): never {
  const formats = listed(Object.values(FORMAT_NAMES));
  throw new InputError(`${problem} The formats that can be read are ${formats}.`, { cause: problem });
}

function describeFault(text: string, { at }: JsonFault): string {
  return at >= text.length
    ? `The JSON ends too soon, at ${placeOf(text, text.trimEnd().length)}.`
    : `The JSON is broken at ${placeOf(text, at)}, near ${quote(text.slice(at, at + 50), 20)}.`;
}

/** A log copied from a chat comes in a code fence. The line breaks stay, so that places are still right. */
function unfenced(text: string): string {
  const [opening] = /^```\w*(?=\r?\n)/.exec(text.slice(0, 40)) ?? [];
  const trimmed = opening ? text.trimEnd() : '';
  return opening && trimmed.endsWith('\n```') ? trimmed.slice(opening.length, -3) : text;
}

/** A console's output may open with a bracket too: `[12:00:01] starting`. */
const opensAsJson = (text: string): boolean => /^\s*(\{|\[\s*([{["\]]|[A-Z]\w*\(|$))/.test(text);

function* readData(text: string): Job<Recorder> {
  const log = new Recorder();
  const spans = otlp(log);
  try {
    yield* readJson(text, log, [...ADAPTERS.map((adapter) => adapter(log)), spans.collect]);
    yield* spans.record();
  } catch (error) {
    if (error instanceof JsonFault) refuse(describeFault(text, error));
    throw error;
  }
  const foreign =
    log.calls === 0 && FOREIGN_FORMATS.find(([, ...marks]) => marks.every((mark) => mark.test(text)));
  if (foreign)
    throw new InputError(
      `It holds ${foreign[0]}, which the checker does not read. The end of trace.html shows how to convert it.`,
    );
  return log;
}

/** Labelled text keeps its colours, since they may separate its parts. */
function* readText(text: string): Job<Recorder | undefined> {
  const log = new Recorder();
  const unix = text.includes('\r') ? byStretches(text, (lines) => lines.split(/\r\n?/).join('\n')) : text;
  const lines = withPlainLabels(withoutLoggerPrefixes(withEscapes(unix)));
  log.saw('react-text');
  if (isReactText(lines)) {
    yield* readReactText(lines, log);
    if (!isTranscript(lines, log.calls)) return undefined;
  } else if (isAlfworld(lines)) yield* readAlfworld(lines, log);
  return log.steps > 0 ? log : undefined;
}

/** Text that does not open as data: labelled lines, or data that comes after a banner or a prefix. */
function* readConsole(text: string): Job<Recorder | undefined> {
  const labelled = yield* readText(text);
  if (labelled?.calls && !text.includes('{')) return labelled;
  try {
    const data = yield* readData(withoutColours(text));
    if (labelled?.calls) labelled.miss('data', undefined, data.calls);
    // Prose may quote one message.
    else if (data.calls > 0 || (!labelled && data.steps > 1)) return data;
  } catch (error) {
    if (!labelled || !(error instanceof InputError)) throw error;
  }
  return labelled;
}

/** Reads an agent's log in any format that is known. Throws an InputError that says where it could not. */
export function* readLog(source: Uint8Array | string): Job<Log> {
  checkSize(source.length);
  const decoded = typeof source === 'string' ? source : decodeText(source);
  const text = withoutStamps(unfenced(decoded.startsWith('\ufeff') ? decoded.slice(1) : decoded));
  const start = skipBlanks(text, 0);
  if (start === text.length) refuse('It is empty.');
  yield 0;

  const opening = text.slice(start, start + 200);
  const isData = opensAsJson(withoutColours(opening));
  const log = yield* isData ? readData(withoutColours(text)) : readConsole(text);
  if (!log) refuse(`At ${placeOf(text, start)}, ${quote(opening, 20)} starts no log that is known.`);
  if (log.steps === 0)
    refuse(
      `The JSON that starts at ${placeOf(text, start)} holds no messages or tool calls that can be read.`,
    );
  const whole = log.finish();
  return { ...whole, runs: woven(whole.runs) };
}
