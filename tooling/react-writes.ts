import type { Plugin } from 'vite';
import { REACT_WRITES } from '../src/site/translation/writes.ts';
import { mustMatch } from './patch.ts';

const RENDERER = /react-dom-client\.production\.js$/;

/** How often the pinned React makes each write. After an upgrade, look for writes of other kinds before changing these. */
const COUNTS = { appendChild: 12, insertBefore: 9, removeChild: 10, nodeValue: 5, textContent: 2 };

export function withMarkedWrites(renderer: string): string {
  const { prefix, methods, properties } = REACT_WRITES;
  const writes = [
    ...methods.map((name) => [name, '\\('] as const),
    ...properties.map((name) => [name, ' =\\s'] as const),
  ];
  return writes.reduce((patched, [name, after]) => {
    const parts = patched.split(new RegExp(`\\.(?=${name}${after})`));
    if (parts.length - 1 !== COUNTS[name])
      throw new Error(
        `React writes by ${name} in ${parts.length - 1} places, and its patch expects ${COUNTS[name]}.`,
      );
    return parts.join(`.${prefix}`);
  }, renderer);
}

/** Sends React's writes to the page through `src/site/translation/`. React has no hook that runs before them. */
export function reactWrites(): Plugin {
  return {
    name: 'react-writes',
    apply: 'build',
    transform: { filter: { id: RENDERER }, handler: withMarkedWrites },
    buildEnd(error) {
      if (!error) mustMatch([...this.getModuleIds()], RENDERER);
    },
  };
}
