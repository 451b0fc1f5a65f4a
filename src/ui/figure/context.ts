import { createContext, use, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { EmbedOptions } from '../../catalog/embed-options.ts';
import type { FigureDefinition, ValuesOf } from '../../catalog/figure.ts';
import type { Shown } from '../../catalog/result.ts';
import type { AnyValues } from '../../catalog/setting.ts';
import { itemAt } from '../../sim/lists.ts';
import { stepIndex, type Step, type Trace } from '../../sim/trace.ts';
import type { FigureState, Page } from '../../store/page.ts';

/** A change to some settings, or a function that makes one from the values of the moment, the step among them. */
export type Patch<Values = AnyValues> = Partial<Values> | ((now: Values) => Partial<Values>);

export function patchFor(patch: Patch | undefined, now: AnyValues): AnyValues {
  return typeof patch === 'function' ? patch(now) : { ...patch };
}

/** A figure's definition, as `typeof figure` gives it. */
type Defined = Pick<FigureDefinition, 'settings' | 'results'>;

export interface ViewProps<Figure extends Defined = FigureDefinition> {
  /** All but the step, so that stepping does not render the view. What shows the step calls `useStep`. */
  readonly values: Omit<ValuesOf<Figure['settings']>, 'step'>;
  readonly results: Shown<NonNullable<Figure['results']>>;
  /** The same function at every render, as is `open`. */
  readonly set: (patch: Patch<ValuesOf<Figure['settings']>>) => void;
  /** Sets what a mark stands for, at its last step, and brings the figure's `Drawer` into view. */
  readonly open: (patch: Partial<ValuesOf<Figure['settings']>>) => void;
}

/** What a `*.view.tsx` file exports by default. */
export interface FigureModule {
  readonly figure: FigureDefinition;
  readonly View: (props: ViewProps) => ReactNode;
}

export function defineView<Figure extends Defined>(
  figure: Figure,
  View: (props: ViewProps<Figure>) => ReactNode,
): FigureModule {
  return { figure, View } as unknown as FigureModule;
}

/** What never changes while a figure is on its page. */
export interface FigureScope extends Pick<ViewProps, 'set' | 'open'> {
  readonly figure: FigureDefinition;
  readonly page: Page;
  /** Set where the figure stands alone. */
  readonly embed: EmbedOptions | undefined;
}

export const FigureContext = createContext<FigureScope | null>(null);

export function useFigure(): FigureScope {
  const scope = use(FigureContext);
  if (!scope) throw new Error('This component belongs inside a figure.');
  return scope;
}

/** Some of the figure's state. The component renders again only when that, or one of its entries, changes. */
export function useFigureState<Part>(select: (state: FigureState) => Part): Part {
  const { figure, page } = useFigure();
  const selectStably = useShallow(select);
  // A step of one figure would otherwise run every selector on the page.
  let last: { state: FigureState; part: Part } | undefined;
  return useStore(page.store, ({ figures }) => {
    const state = figures[figure.id] as FigureState;
    if (last?.state !== state) last = { state, part: selectStably(state) };
    return last.part;
  });
}

/** All but the step. */
export function useValues(): AnyValues {
  return useFigureState(({ values }) => ({ ...values, step: undefined }));
}

/** Where the figure stands in a trace. */
export function useStep<State>(trace: Trace<State>): { step: Step<State>; index: number } {
  const index = useFigureState(({ values }) => stepIndex(trace, Number(values.step)));
  return { step: itemAt(trace, index), index };
}
