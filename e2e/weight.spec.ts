import { CHAPTERS } from '../src/catalog/chapters.ts';
import { watchWeight } from '../tooling/weigh.js';
import { expect, test } from './support/test.ts';

const LIMITS = [
  ...Object.values(CHAPTERS).map(({ page }) => [page, 145] as const),
  ['embed.html?figure=inspector', 125] as const,
];

for (const [address, limit] of LIMITS) {
  test(`${address} loads under ${limit} kB before the first scroll, gzipped`, async ({ page }) => {
    const weigh = watchWeight(page);
    await page.goto(address, { waitUntil: 'networkidle' });
    await expect
      .poll(() =>
        page.evaluate(() =>
          [...document.querySelectorAll('[data-figure], [data-widget]')]
            .filter((part) => part.checkVisibility() && part.getBoundingClientRect().top < innerHeight)
            .every((part) => part.hasAttribute('data-ready')),
        ),
      )
      .toBe(true);
    const weight = await weigh(/\.(html|css|js)$/);
    expect(weight).toBeGreaterThan(60);
    expect(weight).toBeLessThan(limit);
  });
}
