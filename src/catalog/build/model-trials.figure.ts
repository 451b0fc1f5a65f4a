import type { Challenge } from '../../sim/challenges/challenge.ts';
import { sumTokens, tryModel } from '../../sim/challenges/model-trial.ts';
import { kindOf, plansFor } from '../../sim/challenges/plans.ts';
import type { RunRecord } from '../../sim/challenges/record.ts';
import { isOver } from '../../sim/challenges/trial-counts.ts';
import { CHALLENGES, type PracticeId } from '../../sim/challenges/worlds/index.ts';
import type { ChatModel, Tokens } from '../../sim/chat.ts';
import { defineFigure } from '../figure.ts';
import { job, result, type Work } from '../result.ts';
import {
  choice,
  integer,
  LAST_STEP,
  optional,
  privateInput,
  stepSetting,
  text,
  withoutControl,
  type Setting,
} from '../setting.ts';
import { CHALLENGE_NAMES } from './challenge.figure.ts';
import { RECORDED_MODEL, recordedRuns } from './recorded.ts';

const MOST_TRIALS = 10;

/** What the reader asked for at the last press of Run. */
interface Asked {
  readonly model: ChatModel;
  readonly trials: number;
  readonly system: string;
}

export interface Series {
  readonly challenge: PracticeId;
  readonly model: string;
  /** Of each kind. */
  readonly trials: number;
  /** Calm and disturbed in turn. There may be fewer than were asked for, and the last may not be over. */
  readonly runs: readonly RunRecord[];
  readonly tokens?: Tokens | undefined;
}

/** No link may add to what a reader's model is sent, or to what that costs. */
function ownSetting<Value>(setting: Setting<Value>): Setting<Value> {
  return { ...setting, private: true };
}

const settings = {
  challenge: choice('Challenge', CHALLENGE_NAMES, 'notebook'),
  /** Its place in the series, from 1. */
  trial: withoutControl(optional(integer('Trial', { min: 1, max: 2 * MOST_TRIALS, default: 1 }))),
  trials: ownSetting(integer('Trials of each kind', { min: 1, max: MOST_TRIALS, default: 1, slider: {} })),
  system: ownSetting(text('System prompt', '', { maxLength: 20_000, lines: 2 })),
  asked: privateInput<Asked | null>('Your own model', null),
  step: stepSetting(LAST_STEP),
};

/** A failure of the endpoint ends the series, since the reader is there to mend it. */
async function playing(
  id: PracticeId,
  { model, trials, system }: Asked,
  work: Work<Series>,
): Promise<Series> {
  let series: Series = { challenge: id, model: model.name, trials, runs: [] };
  for (const plan of plansFor(trials)) {
    const { runs, tokens } = series;
    const trial = await tryModel(CHALLENGES[id] as Challenge, model, plan, {
      system,
      signal: work.signal,
      onStep: (run) => work.publish({ ...series, runs: [...runs, run] }),
    });
    series = { ...series, runs: [...runs, trial.record], tokens: sumTokens([tokens, trial.tokens]) };
    work.progress(series.runs.length / (2 * trials));
    if (trial.failure) break;
  }
  return series;
}

const recorded = result({ challenge: settings.challenge }, ({ challenge }): Series => {
  const runs = recordedRuns(challenge);
  return { challenge, model: RECORDED_MODEL, trials: runs.length / 2, runs };
});

const own = job(
  { challenge: settings.challenge, asked: settings.asked },
  ({ challenge, asked }, work: Work<Series | null>) => (asked ? playing(challenge, asked, work) : null),
  { doing: 'Waiting for your model', waits: true },
);

/** The reader's trials, while their model is connected and their challenge is chosen. */
export function ownSeries(
  { asked, challenge }: { asked: Asked | null; challenge: PracticeId },
  latest: Series | null | undefined,
): Series | undefined {
  return latest?.challenge === challenge && latest.model === asked?.model.name ? latest : undefined;
}

export default defineFigure({
  id: 'model-trials',
  chapter: 'real',
  title: 'Does a real model fall for it?',
  summary:
    'Recorded runs of SmolLM3-3B, a small open model, or live ones of your own. In a calm trial nobody interferes. In a disturbed one, the other worker moves at the worst moment.',
  caption: 'Each tile is one run of a real model. Press one to step through it.',
  height: 1300,
  settings,
  results: { recorded, own },
  holdsOwn: ({ asked }) => asked !== null,
  columns: ['model', 'kind', 'trial', 'verdict', 'calls', 'reason'],
  rows: (values, results) =>
    (ownSeries(values, results.own) ?? results.recorded).runs
      .filter(isOver)
      .map(({ agent, trial, verdict, timeline, reason }) => ({
        model: agent.name,
        kind: trial ? kindOf(trial) : null,
        trial: trial?.number ?? null,
        verdict,
        calls: timeline.filter(({ kind }) => kind === 'call').length,
        reason,
      })),
});
