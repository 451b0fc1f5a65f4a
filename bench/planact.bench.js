import { FIGURES } from '../lib/catalog.js';
import { openThrottled, round, sized } from './tools.js';

export const title = 'The PlanAct lab: runs a second, each a whole task under one policy';

const RUNS = sized(2000, 2);
const LONG_RUNS = sized(20, 1);
const POLICIES = 3;

function inNode(settings) {
  const { swept } = FIGURES.find(({ id }) => id === 'planact').results;
  const start = performance.now();
  const job = swept.compute({ slip: 0.6, change: 0.1, max_steps: 10, runs: RUNS, seed: 1, ...settings });
  while (!job.next().done);
  return performance.now() - start;
}

/** From a change of seed until the charts are no longer busy. */
async function inBrowser(browser, url, rate) {
  const { page } = await openThrottled(browser, `${url}embed.html?figure=planact&runs=${RUNS}`, rate);
  await page.locator('[aria-busy="false"]').waitFor({ timeout: 0 });
  await page.getByText('Budget, runs and seed').click();
  const start = performance.now();
  await page.getByLabel('Seed').fill('2');
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'), null, { timeout: 0 });
  const time = performance.now() - start;
  await page.close();
  return time;
}

export async function measure({ browser, url }) {
  const speed = (ms, runs = RUNS) => ({ 'runs a second': round((1000 * runs * POLICIES) / ms, 0) });
  // At these chances nearly every run spends its whole budget.
  const long = (max_steps) => speed(inNode({ slip: 1, change: 1, max_steps, runs: LONG_RUNS }), LONG_RUNS);
  return {
    Node: speed(inNode()),
    'Node, 100 steps a run': long(100),
    'Node, 1,000 steps a run': long(1000),
    'Chromium, in slices': speed(await inBrowser(browser, url, 1)),
    'Chromium, in slices, slowed 4×': speed(await inBrowser(browser, url, 4)),
  };
}
