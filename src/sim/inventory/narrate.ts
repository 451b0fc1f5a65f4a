import { itemAt, range } from '../lists.ts';
import type { Evidence, Outcome, Step, Trace } from '../trace.ts';
import { counted, listed } from '../words.ts';
import { domainOf, plural, singular, type Domain } from './domain.ts';
import type { EpisodeEvent } from './episode.ts';
import type { Guard } from './guards.ts';
import type { Choice } from './policies.ts';
import { countIn, sameStock, type Observation, type Stock, type WorldState } from './world.ts';

/** What the picture of the inventory needs after a step. */
export interface InventoryState {
  readonly bins: readonly string[];
  readonly domain?: Domain | undefined;
  readonly world: WorldState;
  /** The latest observation, less the agent's own take. */
  readonly memory: Observation | null;
  /** The index of the step that made that observation. */
  readonly seenAt: number;
  /** Memory is no copy, but the world itself: a fault. */
  readonly aliased: boolean;
  /** The executor will check the take before it runs it. */
  readonly guarded?: boolean;
  /** In this step the other worker made off with a reply, and left the bins alone. */
  readonly replyLost?: boolean;
  readonly choice: Choice;
  readonly outcome: Outcome | null;
  /** What stands beside the two headings, in place of the usual words. */
  readonly captions?: { readonly world: string; readonly memory?: string | undefined };
}

export interface Telling {
  readonly bins: readonly string[];
  readonly domain?: Domain | undefined;
  /** The reader made the decision. */
  readonly byReader?: boolean;
  /** Mention revisions, because something will check them. */
  readonly revisions?: boolean;
  readonly aliased?: boolean;
}

type Words = Pick<Step, 'actor' | 'title' | 'content' | 'outcome'> & {
  detail: string;
  evidence?: Evidence[];
};
type EventOf<Kind> = Extract<EpisodeEvent, { kind: Kind }>;

/** Past this many bins, a sentence counts them and the picture names them. */
const MOST_BINS_NAMED = 3;

/** “A is empty” suits a bin, but would mislead of a seat. */
function hasNone(name: string, { domain }: Telling): string {
  return domain ? `${name} has none` : `${name} is empty`;
}

function things(count: number, telling: Telling): string {
  const { thing } = domainOf(telling);
  return counted(count, singular(thing), plural(thing));
}

function stockInWords(stock: Stock, telling: Telling): string {
  const { bins } = telling;
  const { thing, place } = domainOf(telling);
  if (bins.length <= MOST_BINS_NAMED)
    return bins.map((name, bin) => `${name}\u00a0=\u00a0${stock[bin]}`).join(', ');
  return `${plural(thing)} in ${stock.filter((count) => count > 0).length} of ${bins.length} ${plural(place)}`;
}

function look({ world }: EpisodeEvent, before: InventoryState, telling: Telling): Words {
  const { byReader, revisions } = telling;
  const stock = stockInWords(world.stock, telling);
  const seen = revisions ? `${stock}, at revision ${world.revision}` : stock;
  const first = byReader
    ? `You look, and remember what you see: ${seen}.`
    : `The agent looks, and remembers what it sees: ${seen}.`;
  return {
    actor: 'tool',
    title: before.memory ? 'Look again' : 'Observe',
    detail: stock,
    content: before.memory ? `The agent looks again, and a new copy replaces the old: ${seen}.` : first,
  };
}

function change({ world }: EpisodeEvent, before: InventoryState, telling: Telling): Words {
  const { bins, byReader, revisions } = telling;
  const places = plural(domainOf(telling).place);
  const words = { actor: 'worker', title: 'Change' } as const;
  if (sameStock(world.stock, before.world.stock)) {
    return before.outcome === 'completed'
      ? {
          ...words,
          title: 'Too late',
          detail: 'already taken',
          content: 'Another worker comes too late: the agent has already finished.',
        }
      : {
          ...words,
          title: 'No change',
          detail: `${places} untouched`,
          content: 'Another worker passes by and changes nothing.',
        };
  }
  const changed = range(bins.length).filter((bin) => world.stock[bin] !== before.world.stock[bin]);
  const emptied = changed.filter((bin) => world.stock[bin] === 0).map((bin) => itemAt(bins, bin));
  const refilled = changed
    .filter((bin) => world.stock[bin] !== 0)
    .map((bin) => `${world.stock[bin]} in ${bins[bin]}`);
  const moves = [
    emptied.length && `${telling.domain ? 'leaves none in' : 'empties'} ${listed(emptied)}`,
    refilled.length && `leaves ${listed(refilled)}`,
  ];
  const move =
    changed.length > MOST_BINS_NAMED
      ? `changes ${changed.length} ${places}`
      : moves.filter(Boolean).join(', and ');
  let effect = byReader ? 'and nobody tells you' : 'and nothing tells the agent';
  if (revisions) effect = `so the revision rises to ${world.revision}`;
  if (before.aliased) effect = 'and the memory changes too, as it is the same object';
  return {
    ...words,
    detail: move.replace(', and ', ', '),
    content: `${byReader ? 'While you choose, another' : 'Another'} worker ${move.replace(', and ', ' and ')}, ${effect}.`,
  };
}

function decide({ choice, memory }: EventOf<'decision'>, before: InventoryState, telling: Telling): Words {
  const words = { actor: telling.byReader ? 'person' : 'model', title: 'Decide' } as const;
  const fact = (bin: number): Evidence => ({
    step: before.seenAt,
    field: itemAt(telling.bins, bin),
    value: String(memory?.stock[bin]),
  });
  const { thing, verb } = domainOf(telling);
  if (choice === null) {
    const content = memory?.stock.some((count) => count > 0)
      ? 'This agent never acts, whatever its memory shows.'
      : `Memory shows no ${plural(thing)} anywhere, so the model proposes nothing.`;
    return { ...words, detail: `${verb} nothing`, content, evidence: range(telling.bins.length).map(fact) };
  }
  const { field, value } = fact(choice);
  const shown = `${things(Number(value), telling)} in ${field}`;
  return {
    ...words,
    detail: `${verb}(${field})`,
    content: telling.byReader
      ? `Your memory shows ${shown}, ${Number(value) > 0 ? 'so' : 'yet'} you choose ${verb}(${field}).`
      : `Memory shows ${shown}, so the model proposes ${verb}(${field}).`,
    evidence: [fact(choice)],
  };
}

function check({ passed, world, memory }: EventOf<'check'>, before: InventoryState): Words {
  return {
    actor: 'application',
    title: 'Check',
    detail: passed ? 'no change seen' : 'change seen',
    content: passed
      ? `The caller reads once more and finds revision ${world.revision}, as remembered, so it goes ahead.`
      : `The caller reads once more and finds revision ${world.revision}, not ${memory?.revision}, so it stops.`,
    evidence: [{ step: before.seenAt, field: 'revision', value: String(memory?.revision) }],
  };
}

/** Why a guard refused: a few words, and a clause. */
function refusal(guard: Guard, name: string, { world, memory }: EpisodeEvent): [string, string] {
  if (guard === 'precondition')
    return [`${name} is empty`, `The executor finds ${name} empty, and refuses the take`];
  if (guard === 'bin-revision')
    return [`${name} has changed`, `${name} has changed since the look, so the executor refuses`];
  return [
    `revision ${world.revision} ≠ ${memory?.revision}`,
    `The request carries revision ${memory?.revision} and the world is at ${world.revision}, so the executor refuses`,
  ];
}

function verdict(event: EventOf<'action'>, before: InventoryState, telling: Telling): [string, string] {
  const { choice, guard, outcome, needless } = event;
  if (choice === null) return ['nothing sent', 'The agent does nothing, and the world stays as it is.'];
  const name = itemAt(telling.bins, choice);
  const { verb } = domainOf(telling);
  const call = `${verb}(${name})`;
  const [real, seen] = [countIn(before.world, choice), countIn(before.memory ?? before.world, choice)];
  if (outcome === 'canceled') {
    const [detail, reason] = refusal(guard, name, event);
    return [detail, needless ? `${reason}. That was needless: ${call} would have worked.` : `${reason}.`];
  }
  if (outcome === 'invalid') {
    if (real > 0)
      return [
        `${name} had ${real}`,
        `The faulty executor believes the memory, and refuses although ${name} has ${things(real, telling)}.`,
      ];
    const remembers = telling.byReader ? 'You remember' : 'The agent remembers';
    return [
      hasNone(name, telling),
      seen > 0
        ? `${remembers} ${things(seen, telling)} in ${name}, but by now ${hasNone(name, telling)}. The claw breaks.`
        : `${remembers} that ${hasNone(name, telling)}, and that is still true.`,
    ];
  }
  if (real <= 0)
    return [
      hasNone(name, telling),
      `The faulty executor believes the memory, and says that ${call} worked although ${hasNone(name, telling)}.`,
    ];
  if (guard === 'revision')
    return [
      `check + ${verb} in one`,
      `The revisions match, so the executor runs ${call} in the same operation.`,
    ];
  const taken = `one from ${name}`;
  if (before.memory && !sameStock(before.memory.stock, before.world.stock))
    return [
      taken,
      `${telling.byReader ? 'Your' : 'The'} memory was stale, but by luck ${name} has ${things(real, telling)}, so ${call} works.`,
    ];
  return [taken, `${name} has ${things(real, telling)}, just as remembered, so ${call} works.`];
}

function wordsFor(event: EpisodeEvent, before: InventoryState, telling: Telling): Words {
  switch (event.kind) {
    case 'observation':
      return look(event, before, telling);
    case 'change':
      return change(event, before, telling);
    case 'decision':
      return decide(event, before, telling);
    case 'check':
      return check(event, before);
    case 'action': {
      const [detail, content] = verdict(event, before, telling);
      const title = event.guard === 'none' || event.choice === null ? 'Act' : 'Check + act';
      const evidence = [{ step: before.seenAt, field: 'revision', value: String(event.memory?.revision) }];
      return { actor: 'application', title, detail, content, evidence, outcome: event.outcome };
    }
  }
}

function stateAfter(event: EpisodeEvent, before: InventoryState, index: number): InventoryState {
  const state = { ...before, world: event.world };
  if (event.kind === 'observation')
    return { ...state, memory: event.memory, seenAt: index, choice: null, outcome: null };
  if (event.kind === 'decision') return { ...state, choice: event.choice };
  if (event.kind !== 'action') return before.outcome ? state : { ...state, memory: event.memory };
  const { choice, outcome } = event;
  // The agent knows of its own take, so that alone does not make its memory stale.
  const memory =
    outcome === 'completed' && choice !== null && before.memory
      ? { ...before.memory, stock: before.memory.stock.with(choice, countIn(before.memory, choice) - 1) }
      : before.memory;
  return { ...state, memory, choice, outcome };
}

/** An episode's events as a trace, with one sentence for each step. */
export function narrate(events: readonly EpisodeEvent[], telling: Telling): Trace<InventoryState> {
  const { world } = itemAt(events, 0);
  let state: InventoryState = {
    bins: telling.bins,
    domain: telling.domain,
    world,
    memory: null,
    seenAt: 0,
    aliased: telling.aliased ?? false,
    guarded: events.some((event) => event.kind === 'action' && event.guard !== 'none'),
    choice: null,
    outcome: null,
  };
  return events.map((event, index) => {
    const words = wordsFor(event, state, telling);
    state = stateAfter(event, state, index);
    const stale = state.memory !== null && !sameStock(state.memory.stock, state.world.stock);
    return Object.freeze({ evidence: [], ...words, kind: event.kind, state: Object.freeze(state), stale });
  });
}
