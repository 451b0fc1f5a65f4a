import type { Language, Store } from './recipes.ts';

interface Part {
  readonly job: string;
  /** The words to look for in the recipe. */
  readonly code: Readonly<Record<Language, string>>;
  readonly how: string;
}

function part(job: string, how: string, python: string, typescript = python): Part {
  return { job, how, code: { python, typescript } };
}

const documents = (...check: [how: string, python: string, typescript?: string]): Part[] => [
  part('The read gives a version', 'It is a hash of the name and the text.', 'version_of', 'versionOf'),
  part('The write checks it', ...check),
  part('A refusal says to read again', 'It never gives the new version.', 'STALE'),
];

/** How each recipe does the three jobs of its fix. */
export const PARTS: Readonly<Record<Store, readonly Part[]>> = {
  sql: documents('A stale UPDATE changes no row.', 'AND body = :old'),
  postgres: documents('A stale UPDATE changes no row.', 'COLLATE "C" = %(old)s', 'COLLATE "C" = $3'),
  http: documents('A stale PUT gets status 412.', 'If-Match'),
  files: documents('It compares and saves under a lock.', 'with FileLock', 'await lock'),
  pay: [
    part('The tool makes the key', 'It comes from the invoice, not the model.', 'pay-invoice-'),
    part('It stores a claim first', 'Another amount is then refused.', 'ON CONFLICT (invoice)'),
    part('A repeat pays nothing', 'It gets the first payment’s receipt.', 'repeat'),
  ],
};
