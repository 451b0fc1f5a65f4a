import type { Row } from '../formats/rows.ts';
import type { ChapterId } from './chapters.ts';
import type { Finished, Results } from './result.ts';
import type { Setting } from './setting.ts';

export type Settings = Readonly<Record<string, Setting<unknown>>>;

export type ValuesOf<S extends Settings> = { readonly [Key in keyof S]: S[Key]['default'] };

/** All that is known of a figure without drawing it. */
export interface FigureDefinition<S extends Settings = Settings, R extends Results = Results> {
  readonly id: string;
  readonly chapter: ChapterId;
  readonly title: string;
  /** Enough words for the figure to make sense alone, in an embed or a saved image. */
  readonly summary: string;
  /** A line under the figure in its chapter, where the prose has given the context. */
  readonly caption: string;
  /** Said in place of a setting's own notice, where that would not be true of this figure. */
  readonly notice?: string;
  /** Pixels of height in which its embed fits, at 360 px wide and at 800. */
  readonly height: number;
  /** It draws charts, which can be saved as SVG and PNG. */
  readonly chart?: boolean;
  readonly settings: S;
  /** What it computes, each after those that it rests on. The page's store runs them. */
  readonly results?: R;
  /** Whether it holds something of the reader's own that no link carries. Full size then enlarges it in place. */
  holdsOwn?(values: ValuesOf<S>): boolean;
  /** What Copy link alone adds, of what the reader has saved. The address bar and snippets never hold it. */
  copied?(values: ValuesOf<S>, saved: Readonly<Record<string, string>>): Partial<ValuesOf<S>>;
  /** What to print, where the reader has not touched the figure. The default is its last step. */
  readonly printed?: Partial<ValuesOf<S>>;
  /** The header to give where there are no rows. */
  readonly columns?: readonly string[];
  rows(values: ValuesOf<S>, results: Finished<R>): readonly Row[];
}

export function defineFigure<S extends Settings, R extends Results>(
  definition: FigureDefinition<S, R>,
): FigureDefinition<S, R> {
  return definition;
}

/** Whether a change to this setting changes a result, and not only how the results are shown. */
export function isInput({ results = {} }: FigureDefinition, key: string): boolean {
  return Object.values(results).some(({ inputs }) => key in inputs);
}
