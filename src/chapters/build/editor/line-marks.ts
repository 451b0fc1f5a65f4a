import type { LitLine } from '../replay/story.ts';

/** editor.css and code-mirror.ts have a rule for each depth up to this. */
export const DEEPEST = 4;

/**
 * The attributes of a line, numbered from 1, in the listing and in the editor. By its depth, in steps of four spaces,
 * a wrapped line hangs further in than it starts. In Python it would otherwise seem to end its block.
 */
export function lineMarks(text: string, number: number, lit: readonly LitLine[]): Record<string, string> {
  const here = lit.filter(({ line }) => line === number);
  const depth = Math.min(Math.ceil(text.search(/\S/) / 4), DEEPEST);
  const labels = here.flatMap(({ label }) => label ?? []).sort();
  return {
    ...(depth > 0 && { 'data-depth': String(depth) }),
    ...(here.length > 0 && { 'data-lit': '' }),
    ...(labels.length > 0 && { 'data-label': labels.join(', ') }),
  };
}
