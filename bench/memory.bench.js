import { openThrottled, round, sized } from './tools.js';

export const title =
  'The first chapter’s heap and DOM, after garbage collection, as the reader keeps stepping';

export async function measure({ browser, url }) {
  const { page, session } = await openThrottled(browser, `${url}index.html?figure=inspector`, 1);
  const rows = {};
  let made = 0;
  for (const total of sized([100, 400, 700], [6])) {
    await page.locator('#inspector').evaluate(async (figure, count) => {
      const button = (name) =>
        [...figure.querySelectorAll('button')].find(({ textContent }) => textContent === name);
      for (let step = 0; step < count; step += 1) {
        button(button('Next').ariaDisabled ? 'Replay' : 'Next').click();
        await new Promise(requestAnimationFrame);
      }
    }, total - made);
    made = total;
    await session.send('HeapProfiler.collectGarbage');
    const [{ usedSize }, { nodes, jsEventListeners }] = [
      await session.send('Runtime.getHeapUsage'),
      await session.send('Memory.getDOMCounters'),
    ];
    rows[`${total} steps`] = { 'heap MB': round(usedSize / 1e6, 2), nodes, listeners: jsEventListeners };
  }
  await page.close();
  return rows;
}
