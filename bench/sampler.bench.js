import { isDeepStrictEqual } from 'node:util';
import { GCProfiler } from 'node:v8';
import { build } from 'vite';
import { quantile, round, sized } from './tools.js';

export const title =
  'The sampler (all four guards) beside the trace-building path (one guard), on the same episodes, in Node';

const EPISODES = sized(5000, 20);
const MILLION = sized(1e6, 100);
const SCENES = {
  '2 quiet bins': { bins: 2, drain: 0.1, restock: 0.1, window: 1 },
  '8 busy bins': { bins: 8, drain: 0.3, restock: 0.1, window: 2 },
};

/** The package does not export these, so they are bundled here, as the site bundles them. */
async function loadPaths() {
  const entry = ['cost/sampler', 'cost/story', 'cost/flips', 'job'].map((name) => `src/sim/${name}.ts`);
  const outDir = '.cache/bench';
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { outDir, lib: { entry, formats: ['es'], fileName: '[name]' } },
  });
  const modules = ['sampler', 'story', 'flips', 'job'].map((name) => import(`../${outDir}/${name}.js`));
  return Object.assign({}, ...(await Promise.all(modules)));
}

function timed(work) {
  const times = [];
  let result;
  while (times.length < sized(5, 1)) {
    const start = performance.now();
    result = work();
    times.push(performance.now() - start);
  }
  return { result, ms: quantile(times, 0.5) };
}

/** The growth of the heap, plus what the collector took back meanwhile. */
function bytesAllocated(work) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = process.memoryUsage().heapUsed;
  work();
  const grown = process.memoryUsage().heapUsed - before;
  const used = ({ heapStatistics }) => heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((sum, run) => sum + used(run.beforeGC) - used(run.afterGC), grown);
}

export async function measure() {
  const { finish, sampleOutcomes, storyOf, historyOf } = await loadPaths();
  const rows = {};
  for (const [name, scene] of Object.entries(SCENES)) {
    const sample = (episodes) => finish(sampleOutcomes(scene, episodes, 1)).revision;
    const million = timed(() => sample(MILLION));
    const bytes = bytesAllocated(() => sample(MILLION));
    const sampled = timed(() => sample(EPISODES));
    const traced = timed(() => {
      const counts = { completed: 0, invalid: 0, abstained: 0, canceled: 0 };
      for (let episode = 0; episode < EPISODES; episode += 1)
        counts[storyOf(historyOf(scene, 1, episode), 'revision').at(-1).outcome] += 1;
      return counts;
    });
    rows[name] = {
      'sampler, episodes/ms': Math.round(EPISODES / sampled.ms),
      'traces, episodes/ms': round(EPISODES / traced.ms),
      times: Math.round(traced.ms / sampled.ms),
      agree: isDeepStrictEqual(sampled.result, traced.result),
      'a million, ms': Math.round(million.ms),
      'bytes/episode': round(bytes / MILLION, 2),
    };
  }
  return rows;
}
