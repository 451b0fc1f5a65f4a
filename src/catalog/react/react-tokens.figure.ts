import { finishIfShort, type Job } from '../../sim/job.ts';
import { playing, SCENARIOS, type Played } from '../../sim/react/scripted/scenarios.ts';
import { defineFigure } from '../figure.ts';
import { job } from '../result.ts';
import { flag, integer } from '../setting.ts';
import { priceOf, prices, withCache } from './prices.ts';
import { RUNNING } from './workflow.ts';

/** A loop with nothing to stop it but its count of iterations, and room for all of its history. */
export function loopFor(iterations: number): Job<Played> {
  const roomy = { max_steps: 1e6, timeout_seconds: 1e6, context_window: 1e6 };
  return playing(SCENARIOS.looping(), { settings: { ...roomy, max_iterations: iterations } });
}

const max_iterations = integer('Cycles', { min: 1, max: 250, default: 20, slider: { max: 60 } });

export default defineFigure({
  id: 'react-tokens',
  chapter: 'react',
  title: 'What a long run costs',
  summary:
    'A scripted model repeats one search. Every call sends the whole history again, so the total grows faster than the run. Prompt caching lowers the bill. Tokens are estimated.',
  caption:
    'An agent repeats one search. Tokens are estimated, and the prices per million tokens are examples.',
  height: 870,
  chart: true,
  settings: { max_iterations, ...prices, caching: flag('Prompt caching') },
  results: { run: job({ max_iterations }, (given) => finishIfShort(loopFor(given.max_iterations)), RUNNING) },
  rows(values, { run }) {
    let total = 0;
    return withCache(run.usage, values.caching).map((call) => {
      const { cached, ...counts } = call;
      total += call.input + call.output;
      return { ...counts, total, dollars: priceOf([call], values), ...(cached !== undefined && { cached }) };
    });
  },
});
