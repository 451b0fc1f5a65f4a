import { readdirSync } from 'node:fs';
import { watchWeight } from '../tooling/weigh.js';
import { DIST } from '../tooling/static-server.js';
import { round, sized } from './tools.js';

export const title =
  'What a page loads before the first scroll (gzipped kB), and its layout shift at 1280 and 360 px';

async function visit(browser, address, width) {
  const page = await browser.newPage({ viewport: { width, height: 720 } });
  const weigh = watchWeight(page);
  await page.goto(address, { waitUntil: 'networkidle' });
  const shift = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const sum = (entries) => entries.reduce((total, { value }) => total + value, 0);
        new PerformanceObserver((list) => resolve(sum(list.getEntries()))).observe({
          type: 'layout-shift',
          buffered: true,
        });
        setTimeout(resolve, 300, 0);
      }),
  );
  await page.close();
  return { weigh, shift: round(shift, 4) };
}

export async function measure({ browser, url }) {
  const pages = readdirSync(DIST).filter(
    (file) => file.endsWith('.html') && !/^(embed|lms|404|key)\./.test(file),
  );
  const rows = {};
  for (const address of sized([...pages, 'embed.html?figure=inspector'], ['404.html'])) {
    const [wide, narrow] = await Promise.all(
      [1280, 360].map((width) => visit(browser, url + address, width)),
    );
    rows[address] = {
      'HTML + CSS': await wide.weigh(/\.(html|css)$/),
      'with scripts': await wide.weigh(/\.(html|css|js)$/),
      font: await wide.weigh(/\.woff2$/),
      'shift, wide': wide.shift,
      'shift, narrow': narrow.shift,
    };
  }
  return rows;
}
