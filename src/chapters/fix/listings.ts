// What the chapter prints, read from examples/recipes when the page is built.
import { diffLines } from 'diff';
import { FILE_NAMES, packagesNamed, RECIPES, ROUNDS } from '../../catalog/fix/recipes.ts';

const SOURCES = import.meta.glob<string>('/examples/recipes/**/*.{py,ts,mjs,sql}', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const LANGUAGE_OF: Readonly<Record<string, string>> = {
  py: 'python',
  ts: 'typescript',
  mjs: 'typescript',
  sql: 'sql',
};

interface Listing {
  title: string;
  source: string;
  language: string;
  download?: string;
  marks?: readonly ('added' | 'removed' | undefined)[];
}

function listing(file: string): Listing {
  const source = SOURCES[`/examples/recipes/${file}`];
  if (source === undefined) throw new Error(`There is no examples/recipes/${file}.`);
  const language = LANGUAGE_OF[file.replace(/.*\./, '')] ?? 'text';
  return { title: file.replace(/.*\//, ''), source, language, download: `recipes/${file}` };
}

/** Each file whole, with a mark on every line that the other lacks. */
function compared(before: Listing, after: Listing): { before: Listing; after: Listing } {
  const changes = diffLines(before.source, after.source).flatMap(({ count, added, removed }) =>
    Array<'added' | 'removed' | undefined>(count).fill(added ? 'added' : removed ? 'removed' : undefined),
  );
  return {
    before: { ...before, marks: changes.filter((change) => change !== 'added') },
    after: { ...after, marks: changes.filter((change) => change !== 'removed') },
  };
}

// Outside a virtual environment, many systems refuse pip, and have no `python` for the probe to start.
const VENV = 'python3 -m venv .venv && . .venv/bin/activate';
const INSTALL = { python: `${VENV}\npip install`, typescript: 'npm install --prefix . tsx' };
const POSTGRES = [
  'createdb scratch && psql scratch -f schema.sql',
  'export DATABASE_URL=postgresql:///scratch',
];

export const recipes = RECIPES.map(({ id, store, lang, files, outside }) => {
  const { before, after, server } = FILE_NAMES[lang];
  const own = (name: string): Listing => listing(`${store}/${name}`);
  const race = `node observe-decide-act race probe.mjs --rounds ${ROUNDS}${outside ? ' --write-outside' : ''}`;
  const commands = [
    [INSTALL[lang], ...packagesNamed(own(server).source)].join(' '),
    ...(store === 'postgres' ? POSTGRES : []),
    ...[before, after].map((tools) => `TOOLS=${tools} ${race}`),
  ];
  return {
    id,
    store,
    lang,
    ...compared(own(before), own(after)),
    schema: files.includes('schema.sql') ? own('schema.sql') : undefined,
    server: own(server),
    zip: `recipes/${id}.zip`,
    commands: commands.join('\n'),
  };
});

export const frameworks = [
  { lang: 'python', files: ['with_langgraph.py', 'with_openai_agents.py'] },
  { lang: 'typescript', files: ['with-langgraph.ts', 'with-openai-agents.ts'] },
].map(({ lang, files }) => ({ lang, listings: files.map((file) => listing(`agents/${file}`)) }));
