import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'src/testing/**'];
const LAYERS = [
  'sim',
  'formats',
  'interpreters',
  'logs',
  'catalog',
  'models',
  'store',
  'ui',
  'chapters',
  'site',
  'cli',
];
const PURE = ['sim', 'formats', 'logs', 'catalog'];

/** A layer imports only from the layers before it. A folder within it may also be kept from a neighbour. */
function boundary(layer, folder = '', neighbour) {
  const banned =
    layer === 'cli' ? ['store', 'ui', 'chapters', 'site'] : LAYERS.slice(LAYERS.indexOf(layer) + 1);
  const patterns = [
    { regex: `^(\\.\\./)+(${banned.join('|')})/`, message: `${layer}/ may not import a later layer.` },
  ];
  if (PURE.includes(layer)) {
    patterns.push({ regex: '^((react|react-dom|zustand)(/|$)|node:)', message: `${layer}/ runs anywhere.` });
  }
  if (neighbour) {
    patterns.push({ regex: `^(\\.\\./)+${neighbour}/`, message: `${folder} may not import ${neighbour}/.` });
  }
  return {
    files: [`src/${layer}/${folder}**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['dist', 'lib', '.cache', 'test-results', '**/*.{css,mdx,json,md}', '**/fixtures/**']),
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportSpecifier[imported.name="lazy"]',
          message: 'Use onDemand, which survives a failed load.',
        },
      ],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  ...LAYERS.map((layer) => boundary(layer)),
  boundary('logs', 'analyse/', 'read'),
  boundary('logs', 'read/', 'analyse'),
  {
    files: PURE.map((layer) => `src/${layer}/**`),
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'location', 'performance', 'setTimeout'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from a seeded generator.' },
        { object: 'Date', property: 'now', message: 'Time is simulated.' },
      ],
    },
  },
  { files: [...TESTS, 'e2e/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
