import { expectAccessible, expectFits } from './support/audit.ts';
import { expect, figureOn, test, visit } from './support/test.ts';

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport, hasTouch: true });

    test('two taps, with no scrolling, get the reader’s line erased', async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'no-preference' });
      await page.clock.install();
      await visit(page, '');
      await page.clock.pauseAt(Date.now() + 600_000);
      const game = figureOn(page, 'live-edit').locator('.live-game');
      const list = game.getByRole('group', { name: 'Shopping list' }).getByRole('listitem');
      const { height } = (await game.boundingBox())!;
      for (const name of ['Ask it to add tea', 'Add eggs']) {
        await expect(game.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
        await game.getByRole('button', { name }).tap();
        await page.clock.runFor(1000);
      }
      await expect(list).toHaveText(['milk', 'eggs']);
      await page.clock.runFor(6000);
      await expect(list).toHaveText(['milk', 'tea']);
      for (const shown of [
        game.getByText('Saved!'),
        game.locator('s'),
        game.getByRole('button', { name: 'Cure 1' }),
      ])
        await expect(shown).toBeInViewport({ ratio: 1 });
      expect((await game.boundingBox())!.height).toBe(height);
      expect(new URL(page.url()).search, 'a copied address starts from the beginning').toBe('');
    });
  });
}

test('under reduced motion the robot waits, one key plays a try, and a link replays it', async ({ page }) => {
  await visit(page, 'strict/embed.html?figure=live-edit&cure=check');
  await page.getByRole('button', { name: 'Ask it to add tea' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Add eggs' })).toBeFocused();
  await expectAccessible(page);
  for (let press = 0; press < 4; press += 1) await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toHaveText(
    'The list is at revision 2, not 1, so the save is refused.',
  );
  await expectAccessible(page);
  for (let press = 0; press < 4; press += 1) await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('Both lines stay.');

  await page.getByRole('button', { name: /“eggs”.*kept/ }).press('Enter');
  await expect(page.locator('.inspector')).toBeFocused();
  await page.keyboard.press('End');
  await visit(page, (await page.getByRole('link', { name: /^Stale observations/ }).getAttribute('href'))!);
  await expect(figureOn(page, 'live-edit').getByRole('status')).toContainText('holds milk, eggs and tea');
  await page.setViewportSize({ width: 320, height: 640 });
  await expectFits(page);
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the opening tells its story as a still', async ({ page }) => {
    await page.goto('');
    const figure = figureOn(page, 'live-edit');
    await expect(figure.locator('s')).toBeInViewport();
    await expect(figure.getByText('both lines stay')).toBeVisible();
    await expect(figure.getByRole('button')).toHaveCount(0);
  });
});
