import { readdirSync } from 'node:fs';
import { DIST } from '../tooling/static-server.js';
import { openThrottled, sized, timeSteps } from './tools.js';

export const title = 'From a press of Next to the paint, in each page’s first inspector';

export async function measure({ browser, url }) {
  const pages = readdirSync(DIST).filter((file) => /^(?!404|lms|embed|slides).*\.html$/.test(file));
  const rows = {};
  for (const address of sized([...pages, 'embed.html?figure=inspector'], ['cycle.html'])) {
    const { page, session } = await openThrottled(browser, url + address, 1);
    // A puzzle has no steps until the reader makes them.
    const stepper = page.getByRole('button', { name: /^(Next|Replay)$/, disabled: false });
    const [id] = await page
      .locator('[data-figure]', { has: stepper })
      .evaluateAll((figures) => figures.map(({ dataset }) => dataset.figure));
    if (id) {
      const figure = page.locator(`[data-figure="${id}"]`);
      const plain = await timeSteps(figure);
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      const [median, high] = Object.values(await timeSteps(figure, sized(20, 1)));
      rows[`${address.split('?')[0]}, ${id}`] = { ...plain, 'median at 4×': median, '95th at 4×': high };
    }
    await page.close();
  }
  return rows;
}
