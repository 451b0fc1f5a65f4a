import * as v from 'valibot';
import type { AgentOutput } from '../../sim/challenges/agent.ts';
import * as failures from '../failures.ts';
import type { Life } from '../life.ts';
import { lineNumber, lineReader, Lines, OUTPUTS, parsed } from '../protocol.ts';
import type { Outside, Stream } from './files.ts';

const [BYTES_A_STEP, PIECE] = [20, 2 ** 16];
const place = v.pipe(v.number(), v.safeInteger(), v.minValue(1), v.maxValue(2 ** 21));

/** What harness.py writes to the checker. */
const REPORT = v.variant('kind', [
  ...OUTPUTS,
  v.object({ kind: v.literal('sleep'), seconds: v.number() }),
  v.object({ kind: v.literal('stalled'), line: lineNumber }),
  v.object({ kind: v.literal('never wakes') }),
  v.object({ kind: v.literal('syntax'), problem: v.string(), line: place, column: place }),
  v.object({ ...OUTPUTS[2].entries, kind: v.literal('lacks') }),
]);

/** One life's standard streams. They carry the same protocol as a real process's, and stderr is shown as notes. */
export function streamsOf(life: Life, source: string): Outside {
  const encoder = new TextEncoder();
  let unread = encoder.encode(`${JSON.stringify(life.briefing)}\n`);
  const outputIn = lineReader();
  const open = (): [TextDecoder, Lines] => [new TextDecoder(), new Lines()];
  const written = { stdin: open(), stdout: open(), stderr: open(), checker: open() };

  function say(output: AgentOutput | undefined): void {
    const result = output && life.say(output);
    if (result) unread = Uint8Array.from([...unread, ...encoder.encode(`${JSON.stringify(result)}\n`)]);
  }

  function report(line: string): void {
    const said = parsed(REPORT, line);
    if (said?.kind === 'sleep') return life.sleep(said.seconds * 1000);
    // Whatever else it reports is its last word, and ends any print that was left open.
    for (const stream of ['stdout', 'stderr'] as const) hear(stream, written[stream][1].rest);
    if (said?.kind === 'stalled') say(failures.stalled(life.steps, said.line));
    else if (said?.kind === 'never wakes') say(failures.NEVER_WAKES);
    else if (said?.kind === 'syntax') say(failures.syntaxError(source, said.problem, said.line, said.column));
    else if (said?.kind === 'lacks') say(failures.lacking(said, 'python'));
    else say(said);
  }

  function hear(stream: Stream, line: string): void {
    if (stream === 'checker') report(line);
    else if (stream === 'stdout') say(outputIn(line));
    else if (line.trim()) say({ kind: 'note', text: line.trimEnd() });
  }

  return {
    now: () => life.now(),
    read(most) {
      const bytes = unread.subarray(0, most);
      unread = unread.subarray(bytes.length);
      return bytes;
    },
    write(stream, bytes) {
      const [decoder, lines] = written[stream];
      life.work(bytes.length / BYTES_A_STEP);
      // In pieces, since a great many lines at once would take memory that no limit counts.
      for (let at = 0; at < bytes.length && !life.stopped; at += PIECE)
        for (const line of lines.add(decoder.decode(bytes.subarray(at, at + PIECE), { stream: true })))
          hear(stream, line);
    },
  };
}
