import { holdEarlyInput } from './early-input.ts';
import { allowTranslation } from './translation/allow.ts';

// This much runs before React has come, so keep it small.
const untranslate = allowTranslation();
const replayInput = holdEarlyInput();

function showFailure(error: unknown): void {
  document.getElementById('load-failure')?.removeAttribute('hidden');
  console.error(error);
}

// One entry serves every page, so that they all share one download of the common code.
const embedRoot = document.getElementById('embed');
const started = embedRoot
  ? import('./embed/start.tsx').then(({ startEmbed }) => startEmbed(embedRoot))
  : import('./hydrate.tsx').then(({ hydratePage }) => hydratePage({ untranslate, replayInput, showFailure }));
started.catch(showFailure);
