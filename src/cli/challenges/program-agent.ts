import { afterAwake } from '../../interpreters/awake.ts';
import { lineReader } from '../../interpreters/protocol.ts';
import type { StartAgent } from '../../sim/challenges/agent.ts';
import { quote } from '../../sim/input-error.ts';
import { counted } from '../../sim/words.ts';
import { explainFailure } from '../command.ts';
import { Child } from './child.ts';

function stallReason(seconds: number, lastText: string): string {
  const stall = `The program made no call for ${counted(seconds, 'second')}, and was ended. It may be in an endless loop, or its output may be unflushed: flush stdout after each line.`;
  if (!/tool/.test(lastText)) return stall;
  return `${stall} Its last output, ${quote(lastText)}, is no call. A call is one whole line of JSON, such as {"tool": "NAME", "args": {}}.`;
}

/** Any program, started once for each life and spoken to in lines of JSON. Nothing confines it, and its time is real. */
export function programAgent(
  command: string,
  args: readonly string[],
  seconds: number,
  signs: boolean,
): StartAgent {
  return (briefing, send, over) =>
    new Promise<void>((_, failed) => {
      const outputIn = lineReader(signs);
      let lastNote = '';
      let rest = (): void => {};

      function tell(message: unknown): void {
        if (over.aborted) return;
        child.tell(message);
        rest();
        rest = afterAwake(seconds, () => {
          const reason = stallReason(seconds, child.lines.rest || lastNote);
          send({ kind: 'error', reason, stderr: child.stderr, fatal: true });
        });
      }

      const child = new Child(command, args, {
        failed,
        line(text) {
          const output = outputIn(text);
          if (!output) return;
          lastNote = output.kind === 'note' ? text : '';
          const result = send(output);
          if (!result) return;
          rest();
          void Promise.resolve(result).then(tell);
        },
        exit(crash) {
          rest();
          send(crash ?? { kind: 'exit' });
        },
      });
      over.addEventListener('abort', () => (rest(), child.stop()));
      tell(briefing);
    }).catch((error: unknown) => explainFailure(error, `start ${quote(command)}`));
}
