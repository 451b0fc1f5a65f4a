import { range } from '../lists.ts';

export const CASE_IDS = ['calm', 'stale', 'shared', 'parallel', 'rivals', 'retry', 'twins'] as const;
export type CaseId = (typeof CASE_IDS)[number];

/** Writers count from 0. A write is made from the read of writer `from`, and `repeat` sends the last write again. */
export type Turn =
  | { readonly does: 'read' | 'repeat'; readonly by: number }
  | { readonly does: 'write'; readonly by: number; readonly from: number };

export interface RaceCase {
  readonly plays: string;
  readonly asWhen: string;
  /** With more than one, each writer has its own. */
  readonly connections: number;
  /** One round. The turns of an inner list are sent at once. */
  readonly script: readonly (readonly Turn[])[];
}

/** No round adds more marks. */
export const MOST_WRITERS = 4;

const read = (by: number): Turn => ({ does: 'read', by });
const write = (by: number, from = by): Turn => ({ does: 'write', by, from });
const repeat = (by: number): Turn => ({ does: 'repeat', by });
const ALL = range(MOST_WRITERS);
const OVERTAKEN = [[read(0)], [read(1)], [write(1)], [write(0)]];

export const RACE_CASES: Readonly<Record<CaseId, RaceCase>> = {
  calm: {
    plays: 'One connection reads and writes, again and again.',
    asWhen: 'nobody interferes',
    connections: 1,
    script: ALL.flatMap(() => [[read(0)], [write(0)]]),
  },
  stale: {
    plays: 'A reads. B reads and writes. Then A writes.',
    asWhen: 'a colleague edits while the model thinks',
    connections: 2,
    script: OVERTAKEN,
  },
  shared: {
    plays: 'A reads. B reads and writes, on the same connection. Then A writes.',
    asWhen: 'two chats share a server',
    connections: 1,
    script: OVERTAKEN,
  },
  parallel: {
    plays: 'Four writes from one read are sent at once, on one connection.',
    asWhen: 'a model makes several calls in one turn',
    connections: 1,
    script: [[read(0)], ALL.map((by) => write(by, 0))],
  },
  rivals: {
    plays: 'Four connections read, and then all write at once.',
    asWhen: 'several agents write at once',
    connections: MOST_WRITERS,
    script: [ALL.map(read), ALL.map((by) => write(by))],
  },
  retry: {
    plays: 'One write is sent twice, unchanged.',
    asWhen: 'a reply is lost, and the call is sent again',
    connections: 1,
    script: [[read(0)], [write(0)], [repeat(0)]],
  },
  twins: {
    plays: 'One write is sent twice at once, on two connections.',
    asWhen: 'a timeout is retried while the call still runs',
    connections: 2,
    script: [[read(0)], [write(0), repeat(1)]],
  },
};

export const writerName = (by: number): string => 'ABCD'.charAt(by);

export interface Cure {
  readonly says: string;
  /** Its folder in `examples/recipes`, and its `store` on fix.html. */
  readonly recipe: 'pay' | 'files';
}

const VERSIONED =
  'Have the read give a version and the write require it, and refuse the write if the data has changed.';
const KEYED =
  'Give each intended write a key, or require the version that was read, so that a second copy changes nothing.';

const CURES: Readonly<Record<CaseId, string>> = {
  calm: VERSIONED,
  stale: VERSIONED,
  shared: `${VERSIONED} The version must travel in the call: a server cannot know which chat read what.`,
  parallel:
    'Make writes take turns: hold a lock from reading the data to saving it. A tool that is sent the whole text also needs a version, so that it can refuse an old copy.',
  rivals:
    'Check and write in one step that the store makes atomic, such as a conditional update or a file lock. A lock inside one process does not stop another.',
  retry: KEYED,
  twins: `${KEYED} Check and store the key in one atomic step with the write.`,
};

/** A doubled write wants a key, and a lost one a guard, whichever case found it. */
export function cureFor(id: CaseId, verdict: 'lost' | 'doubled'): Cure {
  const repeats = id === 'retry' || id === 'twins';
  return verdict === 'doubled'
    ? { says: CURES[repeats ? id : 'retry'], recipe: 'pay' }
    : { says: CURES[repeats ? 'rivals' : id], recipe: 'files' };
}
