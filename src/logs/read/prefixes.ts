import { fieldsOf } from '../log.ts';
import { tryJson } from './json.ts';
import { byStretches } from './values.ts';

/** `web-1  | ` from Docker Compose, a time from `docker logs -t` or a CI job, and Kubernetes' `stdout F`, or `P` for a piece of a line. */
const STAMP =
  /^(?:[\w.-]{1,60}[-_]\d{1,3} +\|(?: |$)|[\w.-]{1,60} {2,60}\|(?: |$))?(?:\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-][\d:]{4,5})(?: |$)(?:std(?:out|err) (?:F ?|P (.*)\r?\n))?)?/gm;
const LABEL = '(?:Question|Thought|Action|Action Input|Observation|Final Answer)(?: \\d{1,9})?:';
/** A logger's time, level and name, which come before the first line of each message. */
const LOGGED_LABEL = new RegExp(
  `^\\[?(?:\\d{4}-\\d\\d-\\d\\d|\\d\\d:\\d\\d:\\d\\d|DEBUG|INFO|WARN)(?:.{0,120}?[ :\\]])??(?=${LABEL})`,
  'gm',
);
const SAMPLED_LINES = 20;

/** Docker's own file holds each line of output, or each piece of a long one, as a string. */
function fromDockerFile(text: string): string {
  const outputOf = (line: string): string => {
    const { log } = fieldsOf(tryJson(line));
    return typeof log === 'string' ? log : line;
  };
  return text
    .split(/(?<=\n)/)
    .map(outputOf)
    .join('');
}

/** What a program printed, without what its container put before every line. Lines keep their numbers. */
export function withoutStamps(text: string): string {
  const lines = text
    .slice(0, 100_000)
    .split('\n', SAMPLED_LINES)
    .filter((line) => line.trim() !== '');
  if (/^\{"log":".*"stream":"std/.test(lines[0] ?? '')) return byStretches(text, fromDockerFile);
  const stamped = lines.filter((line) => line.replace(STAMP, '') !== line);
  return stamped.length * 2 >= lines.length ? byStretches(text, (part) => part.replace(STAMP, '$1')) : text;
}

/** A result may quote a server's log, so prefixes go only where the first label of all has one. */
export function withoutLoggerPrefixes(text: string): string {
  const [logged, bare] = [text.search(LOGGED_LABEL), text.search(new RegExp(`^${LABEL}`, 'm'))];
  return logged >= 0 && (bare < 0 || logged < bare)
    ? byStretches(text, (lines) => lines.replace(LOGGED_LABEL, ''))
    : text;
}
