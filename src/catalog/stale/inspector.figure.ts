import { defineFigure } from '../figure.ts';
import { flag, LAST_STEP } from '../setting.ts';
import { traceRows } from '../step-rows.ts';
import { episodeSettings, pickedTrace } from './episode.ts';

export default defineFigure({
  id: 'inspector',
  chapter: 'stale',
  title: 'A stale observation, step by step',
  summary: 'A scripted agent looks, then acts on what it saw. In between, the world can change.',
  caption: 'One run, step by step. The arrow keys work too.',
  height: 940,
  settings: { ...episodeSettings, ask: flag('Let the reader choose first') },
  printed: { ask: false, step: LAST_STEP },
  results: { trace: pickedTrace },
  rows: traceRows,
});
