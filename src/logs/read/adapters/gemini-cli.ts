import { fieldsOf, isFields, listOf, nameOf, type Fields } from '../../log.ts';
import { byExitCode, byStatus } from '../outcomes.ts';
import type { Adapter, Recorder } from '../recorder.ts';
import type { RunRecorder } from '../run-recorder.ts';
import { recordsIn, textOf, timeOf } from '../values.ts';
import { readResponse } from './gemini.ts';

const TURN = /^(gemini|user|info|warning|error)$/;
const SHELL_EXIT = /^Command exited with code: (-?\d+)\s*$/;

/** Says whether a piece of a turn is met for the first time. Its `text` tells it apart where the turn's id cannot. */
type IsNew = (piece: string, text?: string) => boolean;

function wordsIn(content: unknown): string {
  if (typeof content === 'string') return content;
  const words = [content].flat().filter((part) => !fieldsOf(part).thought);
  return words.map((part) => textOf(isFields(part) ? part.text : part)).join('');
}

/** A call is kept with its result, and only the time at which it ended. */
function readCall(run: RunRecorder, call: Fields, key: string, isNew: IsNew): void {
  const { id, name, result } = call;
  if (isNew(`call ${key}`, nameOf(id))) run.call(id, name, call.args);
  const reported = byStatus(call.status);
  const ended = result || (reported && reported !== 'succeeded');
  if (!ended || !isNew(`result ${key}`) || (id && !run.awaits(id))) return;
  run.time = timeOf(call.timestamp) ?? run.time;
  // Calls that were sent together may each hold the results of all.
  const responses = recordsIn(recordsIn(result).map((part) => part.functionResponse));
  const response = responses.find((candidate) => candidate.id === id) ?? responses[0];
  if (response) readResponse(run, { ...response, id, name }, reported);
  else run.result({ id, content: result ?? call.resultDisplay, reported });
}

function readTurn(run: RunRecorder, turn: Fields, isNew: IsNew): void {
  const { type, content } = turn;
  for (const [at, thought] of listOf(turn.thoughts).map(fieldsOf).entries())
    if (isNew(`thought ${at}`)) run.think([thought.subject, thought.description].map(textOf).join('\n'));
  const words = wordsIn(content);
  const prompter = type === 'user' && !words.startsWith('<session_context>') ? 'person' : 'application';
  if (words !== '' && isNew('words', words)) {
    if (type === 'user' && words.includes('<state_snapshot>')) run.compact(words);
    else run.say(type === 'gemini' ? 'model' : prompter, words);
  }
  const parts = recordsIn(content);
  const calls = recordsIn(turn.toolCalls ?? parts.map(({ functionCall }) => functionCall));
  for (const [at, call] of calls.entries()) readCall(run, call, nameOf(call.id) ?? String(at), isNew);
  // Results come once more, in the user's name.
  for (const response of recordsIn(parts.map(({ functionResponse }) => functionResponse)))
    if (run.awaits(response.id)) readResponse(run, response);
}

/** A line of `--output-format stream-json`. */
function readEvent(log: Recorder, event: Fields): boolean {
  const { type, tool_id: id, role, content, error } = event;
  if (type === 'init' && event.session_id) log.startRun();
  else if (type === 'message' && event.delta === true && role === 'assistant')
    log.run.sayMore(textOf(content));
  else if (type === 'tool_use' && event.tool_name) log.run.call(id, event.tool_name, event.parameters);
  else if (type === 'tool_result' && id)
    log.run.result({
      id,
      content: fieldsOf(error).message ?? event.output,
      // The status is a success whatever the exit code is.
      reported: byExitCode(SHELL_EXIT.exec(textOf(event.output))?.[1]) ?? byStatus(event.status),
    });
  else return false;
  return true;
}

interface Seen {
  readonly run: RunRecorder;
  readonly pieces: Set<string>;
  readonly texts: Set<string>;
  /** The index of each turn's first step. */
  readonly starts: Map<unknown, number>;
}

/** The Gemini CLI's sessions and its stream of events. */
export function geminiCli(log: Recorder): Adapter {
  // The newer files write a turn again each time that it grows, and now and then the whole history, with new ids.
  const afresh = (): Seen => ({ run: log.run, pieces: new Set(), texts: new Set(), starts: new Map() });
  let seen = afresh();

  function takeTurn(turn: Fields, retold = false): boolean {
    if (!TURN.test(nameOf(turn.type) ?? '') || (turn.content === undefined && turn.type !== 'gemini'))
      return false;
    if (seen.run !== log.run) seen = afresh();
    const [{ pieces, texts, starts }, id] = [seen, nameOf(turn.id)];
    log.run.time = timeOf(turn.timestamp);
    if (!starts.has(id)) starts.set(id, log.run.length);
    readTurn(log.run, turn, (piece, text) => {
      const isOld = text !== undefined && texts.size === texts.add(text).size && retold;
      return (!id || pieces.size < pieces.add(`${id} ${piece}`).size) && !isOld;
    });
    return true;
  }

  let session: unknown;
  function takeHeader({ sessionId, projectHash, $set, $patch, $rewindTo }: Fields): boolean {
    if (projectHash && sessionId !== session) log.startRun();
    if (projectHash) session = sessionId;
    const retold = log.run.length > 0;
    for (const turn of recordsIn(fieldsOf($set).messages)) takeTurn(turn, retold);
    if ($rewindTo) log.run.rewindTo(seen.starts.get($rewindTo) ?? log.run.length);
    return (projectHash ?? $set ?? $patch ?? $rewindTo) !== undefined;
  }

  return (record) => {
    const read = takeTurn(record) || takeHeader(record) || readEvent(log, record);
    if (read) log.saw('gemini');
    return read;
  };
}
