import { createStore, type StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { FigureDefinition } from '../catalog/figure.ts';
import { givenTo } from '../catalog/result.ts';
import type { AnyValues } from '../catalog/setting.ts';
import { completeValues, readValues, type Pairs, type Problem } from '../catalog/values.ts';
import { Computation, type RunState } from './computation.ts';
import { Computations } from './computations.ts';

/** A figure on a page, with the values that the page starts it at. */
export interface Placement {
  readonly figure: FigureDefinition;
  readonly preset?: AnyValues | undefined;
  /** Results at those values, computed when the page was built. */
  readonly seeds?: AnyValues | undefined;
}

export interface FigureState {
  readonly values: AnyValues;
  /** Each result's latest value. While a job runs, or after it fails, that is an earlier run's. */
  readonly results: AnyValues;
  readonly runs: Readonly<Record<string, RunState>>;
  /** What was wrong with the address that opened it. */
  readonly problems: readonly Problem[];
  /** Whether an address has set it. */
  readonly linked?: boolean;
  /** Rises each time that the reader opens a mark, so that what it opens can be brought into view. */
  readonly openings: number;
}

export interface PageState {
  readonly figures: Readonly<Record<string, FigureState>>;
  /** The ids of the figures that the reader or the address has set, the latest first. */
  readonly touched: readonly string[];
  /** What each shared setting was last set to, for the figures that have yet to load. */
  readonly shared: ReadonlyMap<unknown, unknown>;
}

/** The state of every figure on one page, and the runner of their results. */
export interface Page {
  readonly store: StoreApi<PageState>;
  readonly placements: readonly Placement[];
  stateOf(id: string): FigureState;
  /** Places a figure that loaded later, starts its results, and has it take up what it shares with those already here. */
  placeAndStart(placement: Placement): void;
  set(id: string, patch: AnyValues): void;
  /** Sets the figure in answer to a press on a mark. */
  open(id: string, patch: AnyValues): void;
  /** Sets a figure from an address. What the pairs leave out takes its default. */
  load(id: string, pairs: Pairs): void;
  reset(id: string): void;
  /** A figure that has loaded since goes back to its preset. */
  restore(state: PageState): void;
  /** Runs a result that waits to be asked for, or runs any result again. */
  start(id: string, name: string): void;
  stop(id: string, name: string): void;
}

/** What has not changed keeps its identity, so that it is not rendered again. */
function keepIfEqual<Value>(old: Value, next: Value): Value {
  return shallow(old, next) ? old : next;
}

function patched({ settings }: FigureDefinition, state: FigureState, patch: AnyValues): FigureState {
  return {
    ...state,
    values: keepIfEqual(state.values, completeValues(settings, { ...state.values, ...patch })),
  };
}

function entryOf<Value>(all: Readonly<Record<string, Value>>, id: string): Value {
  const entry = all[id];
  if (!entry) throw new Error(`The figure ${id} is not on this page.`);
  return entry;
}

/** What `to` takes of the values that `from` was given. */
function sharedWith(to: FigureDefinition, from: FigureDefinition, values: AnyValues): AnyValues {
  return Object.fromEntries(
    Object.entries(values).filter(
      ([key]) => from.settings[key]?.shared && to.settings[key] === from.settings[key],
    ),
  );
}

export function createPage(first: readonly Placement[]): Page {
  const placements = [...first];
  const figures = Object.fromEntries(placements.map(({ figure }) => [figure.id, figure]));
  const computations = new Computations(onComputationChange);
  /** The computation behind each result of each figure. */
  const held: Record<string, Record<string, Computation>> = {};

  /** Starts whatever a figure's values call for, notes it in `held`, and returns the state with those results. */
  function startResults(id: string, state: FigureState, seeds: AnyValues = {}): FigureState {
    const results: Record<string, unknown> = {};
    const runs: Record<string, RunState> = {};
    const before = held[id];
    const now: Record<string, Computation> = (held[id] = {});
    for (const [name, wanted] of Object.entries(entryOf(figures, id).results ?? {})) {
      const given = givenTo(wanted, { ...state.values, ...results });
      if (Object.values(given).includes(undefined)) continue;
      const computation = (now[name] = computations.findOrStart(wanted, given, seeds[name]));
      runs[name] = computation.state;
      // An earlier value stands in, unless it was made from other results than those now shown beside it.
      const standsIn = Object.keys(results).every((key) => given[key] === before?.[name]?.given[key]);
      results[name] = computation.value === undefined && standsIn ? state.results[name] : computation.value;
    }
    return { ...state, results: keepIfEqual(state.results, results), runs: keepIfEqual(state.runs, runs) };
  }

  function startAtPreset({ figure: { id, settings }, preset, seeds }: Placement): FigureState {
    const values = completeValues(settings, preset);
    return startResults(id, { values, results: {}, runs: {}, problems: [], openings: 0 }, seeds);
  }

  const initial = Object.fromEntries(placements.map((placed) => [placed.figure.id, startAtPreset(placed)]));
  const store = createStore<PageState>(() => ({ figures: { ...initial }, touched: [], shared: new Map() }));
  const stateOf = (id: string): FigureState => entryOf(store.getState().figures, id);

  /** Every change passes through here. A figure for which `change` gives nothing is left alone. */
  function update(
    change: (figure: FigureDefinition) => FigureState | undefined,
    rest: Partial<PageState> = {},
  ): void {
    const next = placements.map(({ figure }) => {
      const { id } = figure;
      const changed = change(figure);
      return [id, changed ? keepIfEqual(stateOf(id), startResults(id, changed)) : stateOf(id)] as const;
    });
    computations.cancelAllBut(Object.values(held).flatMap((each) => Object.values(each)));
    store.setState({ ...rest, figures: Object.fromEntries(next) });
  }

  function onComputationChange(computation: Computation): void {
    const opens = computation.state.status === 'done' && computation.result.job?.opens?.(computation.value);
    update((figure) =>
      opens && Object.values(entryOf(held, figure.id)).includes(computation)
        ? patched(figure, stateOf(figure.id), opens)
        : stateOf(figure.id),
    );
  }

  function apply(id: string, patch: AnyValues, rest: Partial<FigureState> = {}): void {
    const { settings } = entryOf(figures, id);
    const { touched, shared: before } = store.getState();
    const nowShared = Object.entries(patch).flatMap(([key, value]) =>
      settings[key]?.shared ? [[settings[key], value] as const] : [],
    );
    update(
      (figure) => {
        if (figure.id === id) return { ...patched(figure, stateOf(id), patch), ...rest };
        const shared = sharedWith(figure, entryOf(figures, id), patch);
        return Object.keys(shared).length > 0 ? patched(figure, stateOf(figure.id), shared) : undefined;
      },
      {
        touched: [id, ...touched.filter((other) => other !== id)],
        shared: new Map([...before, ...nowShared]),
      },
    );
  }

  function placeAndStart(placement: Placement): void {
    const { id } = (figures[placement.figure.id] = placement.figure);
    const state = (initial[id] = startAtPreset(placement));
    // A part that hydrates is first drawn from the store's initial state.
    Object.assign(store.getInitialState().figures, { [id]: state });
    const { shared } = store.getState();
    const taken = Object.entries(placement.figure.settings).flatMap(([key, setting]) =>
      shared.has(setting) ? [[key, shared.get(setting)] as const] : [],
    );
    store.setState({ figures: { ...store.getState().figures, [id]: state } });
    placements.push(placement);
    update((figure) =>
      figure.id === id ? patched(figure, state, Object.fromEntries(taken)) : stateOf(figure.id),
    );
  }

  function command(id: string, name: string, act: (computation: Computation) => void): void {
    const computation = entryOf(held, id)[name];
    if (!computation) return;
    act(computation);
    onComputationChange(computation);
  }

  return {
    store,
    placements,
    stateOf,
    placeAndStart,
    set: (id, patch) => apply(id, patch),
    open: (id, patch) => apply(id, patch, { openings: stateOf(id).openings + 1 }),
    load(id, pairs) {
      const { values, problems } = readValues(entryOf(figures, id).settings, pairs);
      apply(id, values, { problems, linked: true });
    },
    reset: (id) => apply(id, entryOf(initial, id).values, { problems: [] }),
    restore: (state) => update(({ id }) => state.figures[id] ?? entryOf(initial, id), state),
    start: (id, name) => command(id, name, (computation) => computation.start(onComputationChange)),
    stop(id, name) {
      // A job that is done would otherwise open at its first view again.
      if (stateOf(id).runs[name]?.status === 'running')
        command(id, name, (computation) => computation.stop());
    },
  };
}
