/** The course, in reading order. A chapter's prose is `src/chapters/<id>/chapter.mdx`. */
export const CHAPTERS = {
  stale: { page: 'index.html', name: 'Stale observations' },
  cycle: { page: 'cycle.html', name: 'The cycle' },
  react: { page: 'react.html', name: 'ReAct' },
  planact: { page: 'planact.html', name: 'PlanAct' },
  guards: { page: 'guards.html', name: 'Guards' },
  build: { page: 'build.html', name: 'Build' },
  real: { page: 'real.html', name: 'Real agents' },
  cost: { page: 'cost.html', name: 'Cost' },
  trace: { page: 'trace.html', name: 'Your trace' },
  fix: { page: 'fix.html', name: 'Fix' },
  teach: { page: 'teach.html', name: 'Teach' },
} as const;

export type ChapterId = keyof typeof CHAPTERS;

export const SITE_NAME = 'Observe · Decide · Act';
