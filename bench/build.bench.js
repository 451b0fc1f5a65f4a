import { readFileSync } from 'node:fs';
import { quantile, round, sized } from './tools.js';

export const title = 'From Run to the verdict in the page, for the solution of seats';

/** Runs in the page. */
function timeRun(button) {
  const card = button.closest('.figure-card');
  return new Promise((resolve) => {
    const start = performance.now();
    const done = () => card.ariaBusy === 'false' && resolve(performance.now() - start);
    new MutationObserver(done).observe(card, { attributeFilter: ['aria-busy'] });
    button.click();
  });
}

async function timeLanguage({ browser, url }, language, extension) {
  const challenge = sized('seats', 'notebook');
  const code = readFileSync(`src/sim/challenges/code/${challenge}-solution.${extension}`, 'utf8');
  const page = await browser.newPage();
  await page.goto(
    `${url}build.html?${new URLSearchParams({ figure: 'challenge', challenge, language, code })}`,
  );
  const figure = page.locator('#challenge[data-ready]');
  const times = [];
  while (times.length < sized(4, 2)) {
    times.push(await figure.getByRole('button', { name: 'Run', exact: true }).evaluate(timeRun));
    await figure.getByText(/^All \d+ schedules/).waitFor();
  }
  await page.close();
  const [first, ...later] = times;
  return {
    'the first Run, which loads the interpreter (ms)': round(first, 0),
    'a later Run, the median of 3 (ms)': round(quantile(later, 0.5), 0),
  };
}

export const measure = async (site) => ({
  JavaScript: await timeLanguage(site, 'js', 'js'),
  Python: await timeLanguage(site, 'python', 'py'),
});
