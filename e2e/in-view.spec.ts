// Whatever a press or a link opens comes into view, with the smooth scrolling that most readers have.
import type { Locator, Page } from '@playwright/test';
import { expect, figureOn, test, visit } from './support/test.ts';

test.use({ reducedMotion: 'no-preference' });

/** It is wholly in view once the scrolling has ended, and not only in passing. */
async function expectShown(part: Locator) {
  await expect(part).toBeInViewport({ ratio: 0.99 });
  await part.evaluate(async () => {
    for (let still = 0, last = scrollY; still < 10; last = scrollY) {
      await new Promise(requestAnimationFrame);
      still = scrollY === last ? still + 1 : 0;
    }
  });
  await expect(part).toBeInViewport({ ratio: 0.99 });
}

const binsOf = (page: Page, id: string) => figureOn(page, id).getByRole('group', { name: 'The world' });

async function pressAt(block: ScrollLogicalPosition, control: Locator) {
  await control.evaluate((element, place) => element.scrollIntoView({ block: place }), block);
  await control.click();
}

test('a race opens in view, though a drawer above closes', async ({ page }) => {
  await visit(page, '');
  // Some browsers do not hold the page still when something above it shrinks.
  for (const anchoring of ['auto', 'none']) {
    await page.evaluate((value) => (document.body.style.overflowAnchor = value), anchoring);
    for (const id of ['totals', 'races']) {
      await pressAt('center', figureOn(page, id).getByRole('gridcell').nth(2));
      await expectShown(binsOf(page, id));
    }
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('a link shows its race, and a reload stays where the reader was', async ({ page }) => {
    const race = '?figure=races&case=1&policy=refreshed&final=2&open=races';
    for (const address of [`embed.html${race}`, `index.html${race}#races`, `./${race}`]) {
      await visit(page, address);
      await expectShown(binsOf(page, 'races'));
    }
    await page.getByRole('link', { name: 'To take away' }).click();
    await expectShown(page.getByRole('heading', { name: 'To take away' }));
    await page.reload();
    await expect(binsOf(page, 'races')).toBeAttached();
    await expectShown(page.getByRole('heading', { name: 'To take away' }));
  });

  test('a pasted log, or its refusal, is shown from anywhere on the page', async ({ page }) => {
    await visit(page, 'trace.html');
    for (const [text, shown] of [
      ['No log at all', figureOn(page, 'trace').getByRole('alert')],
      ['Thought: Look\nAction: read[a.py]\nObservation: ok', page.locator('#trace .log-summary')],
    ] as const) {
      await page.locator('.site-footer').evaluate((footer, pasted) => {
        footer.scrollIntoView();
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', pasted);
        footer.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, clipboardData }));
      }, text);
      await expectShown(shown);
    }
    await page.getByRole('button', { name: 'Paste' }).click();
    await pressAt('start', page.getByRole('button', { name: 'Read it' }));
    await expectShown(figureOn(page, 'trace').getByRole('alert'));
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await expect(figureOn(page, 'trace').locator(':focus')).toBeAttached();
  });

  test('the next puzzle shows its goal', async ({ page }) => {
    await visit(page, 'guards.html?figure=guard-puzzle&schedule=agent.agent.take-a.agent');
    await pressAt('center', page.getByRole('button', { name: 'Next puzzle' }));
    await expectShown(page.locator('.puzzle-brief'));
  });

  for (const [address, button, answer] of [
    ['cycle-fault&step=3', /^Blame/, /Found it|Not this one/],
    ['react-you&draft=Hello', /^Send/, /reports an error/],
    ['guard-puzzle', /^Hint/, /Hint/],
  ] as const)
    test(`the answer to a press in ${address} is shown`, async ({ page }) => {
      await page.setViewportSize({ width: 360, height: 480 });
      await visit(page, `embed.html?figure=${address}`);
      const status = page.getByRole('status');
      const control = page.getByRole('button', { name: button });
      await page.addStyleTag({ content: 'body { padding-block: 100vh }' });
      await pressAt(
        (await control.boundingBox())!.y < (await status.boundingBox())!.y ? 'end' : 'start',
        control,
      );
      await expect(status).toHaveText(answer);
      await expectShown(status);
    });

  test('the break-even answer stays in view at every slider', async ({ page }) => {
    await visit(page, 'embed.html?figure=break-even');
    await expect(page.getByRole('slider')).toHaveCount(7);
    for (const slider of await page.getByRole('slider').all()) {
      await slider.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      await expect(page.getByRole('status')).toBeInViewport({ ratio: 0.99 });
    }
  });

  test('a tile of the map shows its numbers, and a tool its panel', async ({ page }) => {
    await visit(page, 'embed.html?figure=planact-map&runs=2');
    const tile = page.getByRole('gridcell').first();
    await pressAt('center', tile);
    await expectShown(page.getByRole('status').filter({ hasText: 'At forgetfulness 0, change 0:' }));
    await expectShown(tile);

    await pressAt('end', page.getByRole('button', { name: 'Copy link' }));
    await expect(page.locator('.hand-over')).toBeVisible();
    await expectShown(page.locator('.figure-panel'));
  });

  test('arrow keys in a grid keep its tile in view', async ({ page }) => {
    await visit(page, 'index.html');
    await figureOn(page, 'races')
      .getByRole('gridcell')
      .first()
      .evaluate((tile) => {
        tile.scrollIntoView({ block: 'end' });
        tile.focus();
      });
    for (let row = 0; row < 3; row += 1) await page.keyboard.press('ArrowDown');
    await expectShown(page.locator(':focus'));
  });
});
