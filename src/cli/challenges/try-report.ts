import { toJson } from '../../formats/rows.ts';
import type { Challenge } from '../../sim/challenges/challenge.ts';
import { sumTokens, type ModelTrial } from '../../sim/challenges/model-trial.ts';
import { RUN_VERDICTS } from '../../sim/challenges/record.ts';
import {
  caveatsOf,
  countTrials,
  intervalInWords,
  type TrialCounts,
} from '../../sim/challenges/trial-counts.ts';
import { counted, inDigits } from '../../sim/words.ts';
import { storyLines } from './story.ts';

export interface Trials {
  readonly challenge: Challenge;
  readonly model: string;
  /** Of each kind, as asked for. Fewer were played if the command was stopped. */
  readonly trials: number;
  readonly system: string | undefined;
  readonly fields: Readonly<Record<string, unknown>>;
  /** Whether a key was sent. */
  readonly keyed: boolean;
  readonly played: readonly (ModelTrial & { readonly file?: string | undefined })[];
}

function notesOn({ challenge, trials, fields, keyed, played }: Trials): string[] {
  const troubles = played.flatMap(({ record, flag }) =>
    record.verdict === 'error' ? record.reason : (flag ?? []),
  );
  const repeats = trials > 1 && (fields.temperature === 0 || fields.seed !== undefined);
  return [
    ...(played.length < 2 * trials
      ? [`Stopped after ${played.length} of ${counted(2 * trials, 'trial')}.`]
      : []),
    ...[...new Set(troubles)].map(
      (trouble) => `In ${counted(troubles.filter((each) => each === trouble).length, 'trial')}: ${trouble}`,
    ),
    ...(played.some(({ failure }) => failure?.kind === 'deadline')
      ? ['To wait longer for a slow model, raise --timeout.']
      : []),
    ...(!keyed && played.some(({ failure }) => failure?.status === 401 || failure?.status === 403)
      ? ['To send a key, name its variable with --key-env. Without that, OPENAI_API_KEY goes only to OpenAI.']
      : []),
    ...(repeats
      ? [
          'With a seed or a temperature of 0, trials may repeat one another, and the intervals are then too narrow.',
        ]
      : []),
    ...caveatsOf(
      challenge,
      played.map(({ record }) => record),
    ),
  ];
}

export function trialsAsJson(all: Trials): string {
  const { challenge, model, trials, fields, system = null, played } = all;
  return toJson({
    ...{ challenge: challenge.id, model, trials, fields, system },
    ...countTrials(played.map(({ record }) => record)),
    tokens: sumTokens(played.map(({ tokens }) => tokens)) ?? null,
    notes: notesOn(all),
    runs: played.map(
      ({ record: { trial, verdict, reason, timeline }, tokens = null, flag = null, file = null }) => {
        const calls = timeline.filter(({ kind }) => kind === 'call').length;
        return { ...trial, verdict, reason, calls, tokens, flag, file };
      },
    ),
  });
}

function cellsOf(counts: TrialCounts): string[] {
  return RUN_VERDICTS.map((verdict) => {
    const interval = verdict !== 'error' && counts.intervals?.[verdict];
    return `${counts[verdict]}${interval ? ` (${intervalInWords(interval)})` : ''}`;
  });
}

export function trialsAsText(all: Trials): string {
  const records = all.played.map(({ record }) => record);
  const { calm, struck } = countTrials(records);
  const row = (label: string, cells: readonly string[]): string =>
    `${label.padEnd(11)}${cells.map((cell) => cell.padEnd(16)).join('')}`.trimEnd();
  const tokens = sumTokens(all.played.map((trial) => trial.tokens));
  const harm = records.find(({ verdict }) => verdict === 'harm');
  const parts = [
    [`${all.challenge.id}: ${all.model}`],
    [row('', RUN_VERDICTS), row('calm', cellsOf(calm)), row('disturbed', cellsOf(struck))],
    harm
      ? [
          `The first harm, in a ${harm.trial?.struck ? 'disturbed' : 'calm'} trial. ${harm.reason}`,
          ...storyLines(harm),
        ]
      : [],
    [
      ...(calm.intervals || struck.intervals
        ? ['Each range is a 95% interval for that share of trials.']
        : []),
      ...notesOn(all),
      tokens
        ? `Tokens: ${inDigits(tokens.input)} in, ${inDigits(tokens.output)} out.`
        : 'The server counted no tokens.',
    ],
  ];
  return `${parts.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
}
