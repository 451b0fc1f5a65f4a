import { holdEarlyInput } from './early-input.ts';
import { allowTranslation } from './translation/allow.ts';

// This much runs before React has come, so keep it small.
const untranslate = allowTranslation();
const replayInput = holdEarlyInput();

// It would show after a wait if `load-watch.js` alone had failed, which a page can do without.
const notice = document.getElementById('load-failure');
notice?.setAttribute('hidden', '');

function showFailure(error: unknown): void {
  notice?.removeAttribute('hidden');
  console.error(error);
}

// One entry serves every page, so that they all share one download of the common code.
const embedRoot = document.getElementById('embed');
const started = embedRoot
  ? import('./embed/start.tsx').then(({ startEmbed }) => startEmbed(embedRoot))
  : import('./hydrate.tsx').then(({ hydratePage }) => hydratePage({ untranslate, replayInput, showFailure }));
started.catch(showFailure);
