import type { Challenge } from '../../sim/challenges/challenge.ts';
import { boundsInWords } from '../../sim/challenges/check.ts';
import { cutTo } from '../../sim/challenges/data.ts';
import { narrateChallenge } from '../../sim/challenges/narrate.ts';
import type { RunRecord } from '../../sim/challenges/record.ts';
import { itemAt } from '../../sim/lists.ts';
import type { Step } from '../../sim/trace.ts';
import { counted } from '../../sim/words.ts';

const WIDEST = 300;
/** Of a longer story, the middle is left out. */
const MOST_LINES = 24;

const GLYPHS = { pass: '✓', harm: '✕', unfinished: '–', incomplete: '?', error: '!' };

function indented(text: string): string {
  return text.replace(/^/gm, '    ');
}

/** A line for each call with its result, each move and each note. */
export function storyLines(record: RunRecord): string[] {
  const trace = narrateChallenge(record);
  const said = (who: string, text: string): string =>
    `  ${who.padEnd(8)} ${cutTo(text, WIDEST).replaceAll('\n', '\n           ')}`;
  const called = ({ agent = 'agent', content, line }: Step): string =>
    said(agent, content) + (line ? `  (line ${line})` : '');
  const lines = trace.flatMap((step) => {
    const { kind, title, content, agent, call, state } = step;
    if (kind === 'thought') return said('note', agent ? `${agent}: ${content}` : content);
    if (kind === 'change') return said({ Network: 'network', Restart: 'crash' }[title] ?? 'other', content);
    if (kind === 'update') return said(agent ?? 'agent', content);
    // Text has no lanes, so calls that overlap stand in the order in which they were carried out.
    if (kind === 'action') return agent ? [] : called(step);
    if (kind === 'stop')
      return state.lanes.flatMap(({ open, call: sent }) =>
        open && sent !== null && record.verdict === 'unfinished' && state.lanes.length > 1
          ? `${called(itemAt(trace, sent))}  waits`
          : [],
      );
    if (call === undefined) return [];
    const answer = said('', `→ ${state.unheard ? 'carried out, but never heard' : content}`);
    return agent ? [called(itemAt(trace, call)), answer] : answer;
  });
  const over = lines.length - MOST_LINES;
  return over > 1
    ? lines.toSpliced(MOST_LINES / 2, over, `  … ${over} more lines, which --json gives`)
    : lines;
}

/** The verdict, and for a failure the run that shows it. */
export function storyOf(record: RunRecord, played: Challenge): string {
  const { challenge, verdict, reason, schedules = 1, reachedLimit, inputs, timeline } = record;
  const parts = [`${GLYPHS[verdict]} ${challenge}: ${verdict}. ${reason}`];
  if (verdict === 'pass') {
    parts.push(boundsInWords(played));
  } else if (verdict === 'incomplete') {
    parts.push('To search further, raise --limit.');
  } else {
    const lines = storyLines(record);
    const given = inputs?.map((input) => cutTo(JSON.stringify(input), WIDEST)).join(' and ');
    if (given && lines.length > 0) lines.unshift(`  input    ${given}`);
    const heading = verdict === 'error' ? 'The run until then:' : 'The shortest run that shows it:';
    if (lines.length > 0) parts.push([heading, ...lines].join('\n'));
    if (reachedLimit)
      parts.push(
        `The search stopped at its limit of ${counted(schedules, 'schedule')}, so there may be a shorter or a worse run.`,
      );
    const last = timeline.at(-1);
    if (last?.kind === 'end' && last.stderr) parts.push(`Its stderr:\n${indented(last.stderr)}`);
  }
  return `${parts.join('\n\n')}\n`;
}
