const LOOP = /(^|[;{])\s*(while|for|do)\b/;
const indentOf = (line: string): number => line.search(/\S|$/);

/** The interpreter names the last line that did something. For an idle loop, that is one just above it. */
function loopNear(source: string, line: number): number {
  const lines = source.split('\n').slice(line - 1);
  const blockEnd = lines.findIndex((text) => text.trim() && indentOf(text) < indentOf(lines[0] ?? ''));
  const loop = lines.slice(0, blockEnd < 0 ? undefined : blockEnd).findIndex((text) => LOOP.test(text));
  return line + Math.max(0, loop);
}

/** The line to blame. An agent that is stopped while it awaits has no `lastLine`. */
export function endlessLoopIn(source: string, lastLine?: number): number | undefined {
  if (lastLine) return loopNear(source, lastLine);
  const loops = source.split('\n').flatMap((text, at) => (LOOP.test(text) ? at + 1 : []));
  return loops.length === 1 ? loops[0] : undefined;
}
