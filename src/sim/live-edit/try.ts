// A scripted robot adds tea to a shopping list, while the reader adds a line of their own. Times are in milliseconds.
import type { Step, Trace } from '../trace.ts';
import { listed } from '../words.ts';

export const CURES = ['none', 'look', 'check'] as const;
export type Cure = (typeof CURES)[number];

export interface Try {
  readonly cure: Cure;
  /** When the reader adds their line, if they do. The robot goes first in a tie. */
  readonly at: number | null;
  readonly line: string;
}

export interface Line {
  readonly text: string;
  readonly by?: 'person' | 'agent';
}

/** The list, and what the robot makes of it. */
export interface ListState {
  readonly list: readonly Line[];
  /** What a save erased. */
  readonly lost: readonly Line[];
  /** What the robot last read, with its own edit once it has made one. */
  readonly copy: readonly Line[];
  readonly doing: 'waiting' | 'reading' | 'thinking' | 'sending' | 'saved' | 'refused';
  /** It has just looked at the list. */
  readonly looks: boolean;
}

export interface TimedState extends ListState {
  readonly at: number;
  /** When the robot began what it is doing. */
  readonly since: number;
  readonly revision: number;
  /** The revision that its copy came from. */
  readonly seen: number;
}

/** How long a save is on its way. */
export const FLIGHT = 800;
const [LEAD_IN, THINKING, RETHINKING, AFTER_REFUSAL, TAIL] = [500, 2350, 900, 1700, 1200];
/** The reader can add their line until an undisturbed try ends. */
export const LENGTH = LEAD_IN + 2 * THINKING + FLIGHT + TAIL;

const START: TimedState = {
  list: [{ text: 'milk' }],
  lost: [],
  copy: [],
  doing: 'waiting',
  looks: false,
  at: 0,
  since: 0,
  revision: 1,
  seen: 0,
};

type Told = Omit<Step, 'state' | 'evidence'>;

const textOf = (lines: readonly Line[]): string[] => lines.map(({ text }) => text);

export function playTry({ cure, at, line }: Try): Trace<TimedState> {
  const steps: Step<TimedState>[] = [];
  let state = START;
  const changed = (): boolean => state.seen > 0 && state.seen !== state.revision;

  function tell(step: Told, change: Partial<TimedState>): void {
    state = { ...state, ...(change.doing && { since: state.at, looks: false }), ...change };
    steps.push({ ...step, evidence: [], state, stale: changed() });
  }

  function wait(time: number): void {
    const until = state.at + time;
    if (at !== null && at >= state.at && at < until) {
      const unseen =
        state.doing === 'waiting' || state.doing === 'saved' ? '' : ' The robot cannot see that.';
      const content = `You add “${line}” to the list.${unseen}`;
      tell(
        { actor: 'person', kind: 'change', title: 'Add', detail: line, content },
        { at, list: [...state.list, { text: line, by: 'person' }], revision: state.revision + 1 },
      );
    }
    state = { ...state, at: until };
  }

  function read(title: string, opening: string): void {
    const detail = textOf(state.list).join(', ');
    const content = `${opening} and copies it: ${listed(textOf(state.list))}.`;
    tell(
      { actor: 'tool', kind: 'observation', title, detail, content },
      { doing: 'reading', looks: true, copy: state.list, seen: state.revision },
    );
  }

  function think(time: number): void {
    wait(time);
    tell(
      {
        actor: 'model',
        kind: 'decision',
        title: 'Think',
        detail: 'adds tea',
        content: 'It adds tea to its copy.',
      },
      { doing: 'thinking', copy: [...state.copy, { text: 'tea', by: 'agent' }] },
    );
    wait(time);
  }

  function send(): void {
    const looks = cure === 'look';
    const content = {
      none: 'It sends its copy off to be saved.',
      look: 'It looks again, sees no change, and sends its copy.',
      check: `It sends its copy: “Save this if the list is still at revision ${state.seen}.”`,
    }[cure];
    const step: Told = looks
      ? { actor: 'tool', kind: 'check', title: 'Look, send', detail: 'no change', content }
      : { actor: 'application', kind: 'decision', title: 'Send', detail: 'its copy', content };
    tell(step, { doing: 'sending', looks });
    wait(FLIGHT);
  }

  /** The executor. Nothing waits between its check and its write. */
  function save(): boolean {
    const call = { actor: 'tool', kind: 'action', title: 'Save' } as const;
    if (cure === 'check' && changed()) {
      const content = `The list is at revision ${state.revision}, not ${state.seen}, so the save is refused.`;
      tell({ ...call, detail: 'refused', content, outcome: 'canceled' }, { doing: 'refused' });
      return false;
    }
    const { list, copy } = state;
    const lost = list.filter((each) => !copy.includes(each));
    const revision = state.revision + 1;
    const ending: Omit<Told, keyof typeof call> =
      lost.length > 0
        ? {
            detail: `${line} erased`,
            content: `Its old copy replaces the list, and “${line}” is gone. The tool says “Saved”.`,
            outcome: 'invalid',
            harm: true,
          }
        : { detail: 'saved', content: `The list now holds ${listed(textOf(copy))}.`, outcome: 'completed' };
    tell({ ...call, ...ending }, { doing: 'saved', list: copy, lost, revision, seen: revision });
    return true;
  }

  const content = 'You ask the robot to add tea to the list.';
  tell({ actor: 'person', kind: 'message', title: 'Ask', detail: 'for tea', content }, {});
  wait(LEAD_IN);
  read('Read', 'The robot reads the list,');
  for (let thinking = THINKING; ; thinking = RETHINKING) {
    think(thinking);
    if (cure === 'look' && changed()) {
      read('Look again', 'It looks again, sees a new list,');
      continue;
    }
    send();
    if (save()) break;
    wait(AFTER_REFUSAL);
    read('Read again', 'The robot reads the list again,');
  }
  wait(TAIL);
  return steps;
}

/** When a try is over. */
export function endOf(trace: Trace<TimedState>): number {
  return (trace.at(-1)?.state.since ?? 0) + TAIL;
}
