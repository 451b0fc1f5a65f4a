// Usage: npm run screenshots -- ADDRESS… [--only 1280-light,360-dark] [--click SELECTOR]…
// Photographs addresses of the built site, such as index.html, into screenshots/. A long page comes in parts.
import { chromium } from '@playwright/test';
import { parseArgs } from 'node:util';
import { chromiumOptions } from './browser.js';
import { serveDist } from './static-server.js';

const PART_HEIGHT = 1700;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: '1280-light,1280-dark,360-light,360-dark' },
    click: { type: 'string', multiple: true, default: [] },
  },
});

const [site, browser] = await Promise.all([serveDist(), chromium.launch(chromiumOptions())]);
for (const look of values.only.split(',')) {
  const [width, colorScheme] = [parseInt(look), look.split('-')[1]];
  const page = await browser.newPage({
    viewport: { width, height: 720 },
    colorScheme,
    reducedMotion: 'reduce',
  });
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  page.on('pageerror', (error) => console.error(error));
  // The font is optional, and a first visit may go without it.
  await page.goto(site.url, { waitUntil: 'networkidle' });
  for (const address of positionals) {
    await page.goto(site.url + address, { waitUntil: 'networkidle' });
    // Figures below the screen load once the reader has begun.
    await page.keyboard.press('Shift');
    await page.waitForFunction(
      () => !document.querySelector('[data-figure]:not([data-ready], details:not([open]) *)'),
    );
    for (const selector of values.click) await page.locator(selector).first().click();
    await page.waitForTimeout(300);
    const height = await page.evaluate(() => Math.ceil(document.body.getBoundingClientRect().height));
    for (let y = 0; y < height; y += PART_HEIGHT) {
      const path = `screenshots/${address.replace(/\W+/g, '-').slice(0, 80)}-${look}-${y / PART_HEIGHT + 1}.png`;
      await page.screenshot({
        path,
        fullPage: true,
        clip: { x: 0, y, width, height: Math.min(PART_HEIGHT, height - y) },
      });
      console.log(path);
    }
  }
  await page.close();
}
await browser.close();
site.close();
