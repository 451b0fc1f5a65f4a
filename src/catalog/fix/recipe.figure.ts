import { defineFigure } from '../figure.ts';
import { choice } from '../setting.ts';
import { PARTS } from './parts.ts';
import { LANGUAGES, STORES } from './recipes.ts';

export default defineFigure({
  id: 'recipe',
  chapter: 'fix',
  title: 'The fix, for your store',
  summary:
    'How a tool keeps an agent from erasing an edit in SQL, over HTTP and in files, and from paying twice.',
  caption: 'The code below follows this choice. A link to this page keeps it.',
  height: 640,
  settings: {
    store: choice('Your store', STORES, 'sql'),
    lang: choice('Your language', LANGUAGES, 'python'),
  },
  rows: ({ store, lang }) => PARTS[store].map(({ job, code, how }) => ({ job, code: code[lang], how })),
});
