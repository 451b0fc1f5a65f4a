import { openThrottled, round, sized, spread, timeSteps, timeToPaint } from './tools.js';

export const title =
  'The first chapter with 12 bins and 100 cases (10,000 races), at full speed and slowed 4×';

const stock = (row) => Array.from({ length: 12 }, (_, bin) => ((row * 7 + bin * 5) % 11) % 3).join('.');
const CASES = [
  'v1',
  [...'ABCDEFGHIJKL'].join('.'),
  ...Array.from({ length: sized(101, 4) }, (_, row) => stock(row)),
].join('_');

function typeNextCount(input) {
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(
    input,
    (Number(input.value) + 1) % 5,
  );
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

export async function measure({ browser, url }) {
  const rows = {};
  for (const rate of sized([1, 4], [1])) {
    const { page } = await openThrottled(browser, `${url}index.html?figure=inspector&cases=${CASES}`, rate);
    const settled = () => page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
    await settled();
    rows[`a step, ${rate}×`] = await timeSteps(page.locator('#inspector'), sized(20, 1));
    const cell = page.locator('[aria-label="Case 0, bin A"]');
    await cell.scrollIntoViewIfNeeded();
    const [typing, racing] = [[], []];
    for (let edit = 0; edit < sized(rate === 1 ? 10 : 4, 1); edit += 1) {
      const start = performance.now();
      typing.push(await timeToPaint(cell, typeNextCount));
      await settled();
      racing.push(round(performance.now() - start));
    }
    rows[`an edit, to its paint, ${rate}×`] = spread(typing);
    rows[`an edit, to new races, ${rate}×`] = spread(racing);
    await page.close();
  }
  return rows;
}
