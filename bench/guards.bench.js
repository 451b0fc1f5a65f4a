import { openThrottled, sized, spread, timeToPaint } from './tools.js';

export const title = 'From a press in the guard puzzle to the paint, with the processor slowed 4×';

export async function measure({ browser, url }) {
  const address = `${url}guards.html?figure=guard-puzzle&contract=caller-check`;
  const { page } = await openThrottled(browser, address);
  const button = (name) => page.locator('#guard-puzzle').getByRole('button', { name, exact: true });
  // A hint searches every schedule from the present one, and this puzzle has the most.
  const times = { Hint: [], 'Let it look': [], Undo: [] };
  for (let round = 0; round < sized(20, 1); round += 1) {
    for (const name of Object.keys(times)) times[name].push(await timeToPaint(button(name)));
  }
  await page.close();
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, spread(each)]));
}
