import type { Plugin } from 'vite';
import { REACT_WRITES } from '../src/site/translation/writes.ts';
import { mustMatch } from './patch.ts';

const RENDERER = /react-dom-client\.production\.js$/;

/** How often the pinned React makes each write. After an upgrade, look for writes of other kinds before changing these. */
const COUNTS = { appendChild: 12, insertBefore: 9, removeChild: 10, nodeValue: 5, textContent: 2 };

const { prefix, methods, properties } = REACT_WRITES;
const WRITE = new RegExp(`\\.(${methods.join('|')})(?=\\()|\\.(${properties.join('|')})(?= =\\s)`, 'g');

export const withMarkedWrites = (renderer: string): string => renderer.replace(WRITE, `.${prefix}$1$2`);

export function withCountedWrites(renderer: string): string {
  const writes = renderer.match(WRITE) ?? [];
  for (const [name, expected] of Object.entries(COUNTS)) {
    const found = writes.filter((write) => write === `.${name}`).length;
    if (found !== expected)
      throw new Error(`React writes by ${name} in ${found} places, and its patch expects ${expected}.`);
  }
  return withMarkedWrites(renderer);
}

/** Sends React's writes to the page through `src/site/translation/`. React has no hook that runs before them. */
export function reactWrites(): Plugin {
  return {
    name: 'react-writes',
    apply: 'build',
    transform: { filter: { id: RENDERER }, handler: withCountedWrites },
    buildEnd(error) {
      if (!error) mustMatch([...this.getModuleIds()], RENDERER);
    },
  };
}
