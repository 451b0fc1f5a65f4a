/** The course's three parts. A page with no part is for a class, and stands outside the route. */
export const COURSE_PARTS = { race: 'The race', loops: 'Agent loops', work: 'Put it to work' } as const;

/** In reading order. A chapter's prose is `src/chapters/<id>/chapter.mdx`. */
export const CHAPTERS = {
  stale: { page: 'index.html', name: 'Stale observations', part: 'race' },
  guards: { page: 'guards.html', name: 'Guards', part: 'race' },
  build: { page: 'build.html', name: 'Build', part: 'race' },
  real: { page: 'real.html', name: 'Real agents', part: 'race' },
  cycle: { page: 'cycle.html', name: 'The cycle', part: 'loops' },
  react: { page: 'react.html', name: 'ReAct', part: 'loops' },
  planact: { page: 'planact.html', name: 'PlanAct', part: 'loops' },
  cost: { page: 'cost.html', name: 'Cost', part: 'work' },
  trace: { page: 'trace.html', name: 'Your trace', part: 'work' },
  fix: { page: 'fix.html', name: 'Fix', part: 'work' },
  teach: { page: 'teach.html', name: 'Teach' },
  homework: { page: 'homework.html', name: 'Homework' },
} as const;

export type ChapterId = keyof typeof CHAPTERS;

export type PartId = keyof typeof COURSE_PARTS;

/** Chapters under the name of their part, in order. */
export function byPart<Chapter extends { readonly part?: PartId }>(
  chapters: readonly Chapter[],
): [name: string, chapters: Chapter[]][] {
  return [...new Set(chapters.map(({ part }) => part))].map((part) => [
    part ? COURSE_PARTS[part] : 'For a class',
    chapters.filter((chapter) => chapter.part === part),
  ]);
}

export const SITE_NAME = 'Observe · Decide · Act';
