import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterAll, afterEach, vi } from 'vitest';
import { progress } from '../store/progress.ts';
import './seed.ts';

// A refusal's message waits for a pause in the typing.
configure({ asyncUtilTimeout: 10_000 });

afterEach(() => {
  cleanup();
  localStorage.clear();
  progress.setState({}, true);
});

// The files share one jsdom and one React, which are slow to start. Each gets the project's own modules afresh.
afterAll(() => {
  vi.resetModules();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  history.replaceState(null, '', '/');
});

// What jsdom lacks.
window.matchMedia = (media) => ({ media, matches: false }) as MediaQueryList;
window.scrollBy = () => undefined;
Element.prototype.scrollTo ??= () => undefined;
window.ResizeObserver = class {
  observe = () => undefined;
  unobserve = () => undefined;
  disconnect = () => undefined;
};
