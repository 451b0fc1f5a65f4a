import { FIGURES } from './support/site.ts';
import { expect, test, visit, pressTool } from './support/test.ts';

test('every chart saves as an SVG that holds all its text, and says what its numbers were set to', async ({
  page,
}) => {
  for (const { id, title } of FIGURES.filter(({ chart }) => chart)) {
    await visit(page, `embed.html?figure=${id}&theme=dark`);
    const shown = await page.locator('.chart text').filter({ visible: true }).allTextContents();
    await pressTool(page, 'SVG');
    const svg = await page.getByLabel(`Saving ${id}.svg`).inputValue();
    expect(svg, id).not.toMatch(/var\(|NaN|undefined/);
    if (id === 'cost') expect(svg).toContain('Bins: 2');
    if (id === 'flicker') expect(svg).toContain('The executor checks: Nothing');
    if (id === 'break-even') expect(svg).toContain('more than 0.52 seconds old');

    const clipped = await page.evaluate((source) => {
      const image = new DOMParser().parseFromString(source, 'image/svg+xml').documentElement;
      document.body.replaceChildren(image);
      const { left, right, top, bottom } = image.getBoundingClientRect();
      const outside = (box: DOMRect) =>
        box.width > 0 && (box.left < left || box.right > right || box.top < top || box.bottom > bottom);
      return [...image.querySelectorAll('text')]
        .filter((text) => outside(text.getBoundingClientRect()))
        .map((text) => text.textContent);
    }, svg);
    expect(clipped, id).toEqual([]);
    const saved = await page.locator('text').allTextContents();
    expect(shown.length, id).toBeGreaterThan(0);
    expect(
      shown.filter((text) => !saved.includes(text)),
      `text of ${id} that was not saved`,
    ).toEqual([]);
    expect(await page.locator('svg > title').first().textContent()).toBe(title);
  }
});

test('settings that give no chart save nothing, and say so', async ({ page }) => {
  await visit(page, 'embed.html?figure=cost&drain=0&restock=0');
  await pressTool(page, 'PNG');
  await expect(page.getByText('These settings give no chart to save.')).toBeVisible();
});

test('a saved chart names the bug that was on, and its copy goes when that changes', async ({ page }) => {
  await visit(page, 'embed.html?figure=mistakes&trust=true');
  await pressTool(page, 'SVG');
  const copy = page.getByLabel('Saving mistakes.svg');
  expect(await copy.inputValue()).toContain('>Check the memory, not the world: on<');
  await page.getByRole('switch', { name: /Keep a reference/ }).check();
  await expect(copy).toBeHidden();
});
