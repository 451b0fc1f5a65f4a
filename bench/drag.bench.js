import { openThrottled, sized, spread, timeToPaint } from './tools.js';

export const title =
  'From a slider’s move to the paint of its curves, on cost.html, with the processor slowed 4×';

const DRAGS = [
  ['flicker', 'Time of the look', ''],
  ['cost', 'Window', ''],
  ['cost', 'Drain', ''],
  ['cost', 'Drain', 'episodes=1000000'],
  ['crowding', 'Window', ''],
  ['break-even', 'Cost of a look', ''],
];

/** Runs in the page. A step through the browser's own method is one that React notices. */
function nudge(slider) {
  slider.stepUp(slider.value === slider.max ? -20 : 1);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

export async function measure({ browser, url }) {
  const rows = {};
  for (const [id, name, query] of sized(
    DRAGS,
    DRAGS.filter(([, , query]) => !query),
  )) {
    const { page } = await openThrottled(browser, `${url}cost.html?figure=${id}&${query}`, sized(4, 1));
    const slider = page.locator(`[data-figure="${id}"][data-ready]`).getByRole('slider', { name });
    await slider.scrollIntoViewIfNeeded();
    const times = [];
    while (times.length < sized(20, 1)) times.push(await timeToPaint(slider, nudge));
    rows[`${id}: ${name} ${query}`.trim()] = spread(times);
    await page.close();
  }
  return rows;
}
