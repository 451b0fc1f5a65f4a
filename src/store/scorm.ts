import { range } from '../sim/lists.ts';
import { readProgress, writeProgress, type Answers } from './progress.ts';
import { challengesBegun, isCodeKey } from './saved-challenges.ts';

/** The part of the SCORM 1.2 runtime that the course uses. */
export interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

/** The right option of each question in the checks, by the key under which its answer is saved. */
export type RightAnswers = Readonly<Record<string, string>>;

const SUSPEND_LIMIT = 4096;

function apiAbove(start: Window | null): ScormApi | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as Window & { API?: ScormApi };
      if (API) return API;
    } catch {
      // A frame from another origin cannot be read, but one above it may.
    }
  }
  return undefined;
}

export function findApi(start: Window): ScormApi | undefined {
  return apiAbove(start) ?? apiAbove(start.opener) ?? apiAbove(start.top?.opener ?? null);
}

/** SCORM 1.2 promises to keep only ASCII. */
function ascii(text: string): string {
  return text.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** As many answers as the LMS will hold: the checks first, then the rest from the shortest up, then code, and what was set aside last. */
export function suspendData(answers: Answers, right: RightAnswers): string {
  const weight = ([key, answer]: [string, string]): number =>
    key in right
      ? -1
      : key.endsWith('.earlier')
        ? Infinity
        : answer.length + (isCodeKey(key) ? SUSPEND_LIMIT : 0);
  let kept: Answers = {};
  for (const [key, answer] of Object.entries(answers).sort((one, other) => weight(one) - weight(other))) {
    const more = { ...kept, [key]: answer };
    if (ascii(writeProgress(more)).length <= SUSPEND_LIMIT) kept = more;
  }
  return ascii(writeProgress(kept));
}

/** HHHH:MM:SS. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

/** One sitting of one learner. */
export interface Attempt {
  readonly learner: string;
  /** The page that was open last time, if any. */
  readonly page: string;
  /** Undefined on a first attempt. */
  readonly answers: Answers | undefined;
  /** Returns whether the LMS has room for them all. */
  save(answers: Answers): boolean;
  visit(page: string): void;
  /** Asks the LMS to store what has been set. */
  commit(): void;
  finish(): void;
}

/** Undefined where the LMS refuses to start. */
export function beginAttempt(api: ScormApi, right: RightAnswers): Attempt | undefined {
  if (String(api.LMSInitialize('')) !== 'true') return undefined;
  const began = performance.now();
  const get = (element: string): string => String(api.LMSGetValue(`cmi.${element}`) ?? '');
  let finished = false;
  const set = (element: string, value: string | number): void =>
    void (finished || api.LMSSetValue(`cmi.${element}`, String(value)));
  const commit = (): void => void (finished || api.LMSCommit(''));
  const keys = Object.keys(right);
  const resumed = readProgress(get('suspend_data'));
  const marks = (answers: Answers = {}): string => keys.map((key) => answers[key] ?? '').join();
  let reported = marks(resumed);

  function report(answers: Answers): void {
    reported = marks(answers);
    const rightCount = keys.filter((key) => answers[key] === right[key]).length;
    set('core.score.min', 0);
    set('core.score.max', 100);
    set('core.score.raw', Math.round((100 * rightCount) / keys.length));
    if (keys.every((key) => answers[key])) set('core.lesson_status', 'completed');
    commit();
  }

  const statuses = new Map<string, string>();

  /** Each challenge is an objective, and no part of the score. An LMS need not keep objectives, and then has no count. */
  function reportChallenges(answers: Answers): void {
    for (const [challenge, solved] of challengesBegun(answers)) {
      const [id, status] = [`challenge-${challenge}`, solved ? 'passed' : 'incomplete'];
      if (statuses.get(id) === status) continue;
      statuses.set(id, status);
      const count = parseInt(get('objectives._count'), 10);
      if (count >= 0) {
        const at = range(count).find((index) => get(`objectives.${index}.id`) === id) ?? count;
        if (at === count) set(`objectives.${at}.id`, id);
        set(`objectives.${at}.status`, status);
      }
      commit();
    }
  }

  if (!['completed', 'passed', 'failed'].includes(get('core.lesson_status')))
    set('core.lesson_status', 'incomplete');
  // Set now, since a browser that is closed may never reach `finish`.
  set('core.exit', 'suspend');

  return {
    learner: get('core.student_id'),
    page: get('core.lesson_location'),
    answers: resumed,
    save(answers) {
      const data = suspendData(answers, right);
      set('suspend_data', data);
      // A commit goes to the server, so typing does not make one. An answer to a check does.
      if (marks(answers) !== reported) report(answers);
      reportChallenges(answers);
      return data.length === ascii(writeProgress(answers)).length;
    },
    visit(page) {
      set('core.lesson_location', page);
      commit();
    },
    commit,
    finish() {
      set('core.session_time', timespan(performance.now() - began));
      commit();
      if (!finished) api.LMSFinish('');
      finished = true;
    },
  };
}
