export const STORES = {
  sql: 'SQLite',
  postgres: 'PostgreSQL',
  http: 'HTTP',
  files: 'Files',
  pay: 'Payments',
} as const;
export const LANGUAGES = { python: 'Python', typescript: 'TypeScript' } as const;

export type Store = keyof typeof STORES;
export type Language = keyof typeof LANGUAGES;

/** What each language calls a recipe's files. */
export const FILE_NAMES = {
  python: { before: 'before.py', after: 'after.py', server: 'mcp_server.py', standIns: 'stand_ins.py' },
  typescript: { before: 'before.ts', after: 'after.ts', server: 'mcp-server.ts', standIns: 'stand-ins.ts' },
} as const;

/** Of each case in our races. The faults of the “before” tools show in every one. */
export const ROUNDS = 5;

export interface Recipe {
  readonly id: string;
  readonly store: Store;
  readonly lang: Language;
  /** All that it takes to race it, from the store's folder in `examples/recipes`. */
  readonly files: readonly string[];
  /** Its data is on a server, and so outside the race's scratch folder. */
  readonly outside: boolean;
}

export const RECIPES: readonly Recipe[] = (Object.keys(STORES) as Store[]).flatMap((store) =>
  (Object.keys(LANGUAGES) as Language[]).map((lang) => {
    const { before, after, server, standIns } = FILE_NAMES[lang];
    const schema = 'schema.sql';
    const more = { sql: [schema], postgres: [schema], http: [], files: [], pay: [schema, standIns] }[store];
    const files = [before, after, server, 'probe.mjs', ...more];
    return { id: `${store}-${lang}`, store, lang, files, outside: store === 'postgres' || store === 'http' };
  }),
);

/** The packages that a file names in its first line, which is `# pip install …` or `// npm install …`. */
export function packagesNamed(source: string): string[] {
  return /^(?:# pip|\/\/ npm) install (.*)/.exec(source)?.[1]?.split(' ') ?? [];
}
