import type { Pairs } from './values.ts';

export interface Question {
  /** Saved answers refer to this id and to the order of the options, so neither may change once released. */
  readonly id: string;
  readonly question: string;
  readonly options: readonly {
    readonly text: string;
    readonly correct?: boolean;
    /** Why it is right, or why it is not. */
    readonly reason: string;
  }[];
}

/** Where an answer is saved. A chapter's check has the scope `check.CHAPTER`. */
export function answerKey(scope: string, { id }: Pick<Question, 'id'>): string {
  return `${scope}.${id}`;
}

export function chosenOption(
  { options }: Question,
  answer: string | undefined,
): Question['options'][number] | undefined {
  return answer ? options[Number(answer)] : undefined;
}

/** The settings that a prediction's words take for granted, where those are not its figure's defaults. */
const ASSUMED: Readonly<Record<string, Readonly<Record<string, Pairs>>>> = {
  'cycle-gates': { 'predict.cycle.planted': [['planted', 'true']] },
  'crash-replay': {
    'predict.real.receipt': [
      ['agent', 'key'],
      ['crash', 'send'],
    ],
  },
  'parallel-calls': { 'predict.real.lock': [['lock', 'write']] },
  react: { 'predict.react.limit': [['scenario', 'looping']] },
  planact: {
    'predict.planact.calm': [
      ['slip', '0'],
      ['change', '0'],
    ],
  },
};

/** What a figure takes when it is embedded under these questions, before its address has its say. */
export function assumedBy(keys: readonly string[], figure: string): Pairs {
  return keys.flatMap((key) => ASSUMED[figure]?.[key] ?? []);
}
