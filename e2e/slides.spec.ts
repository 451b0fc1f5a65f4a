import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { HOSTS } from '../src/formats/snippet.ts';
import { DIST } from '../tooling/static-server.js';
import { expectAccessible } from './support/audit.ts';
import { test } from './support/host.ts';
import { expect, visit } from './support/test.ts';

const slideOn = (page: Page) => page.locator('.slides > .present');
const figureOn = (page: Page) => slideOn(page).locator('iframe').contentFrame();

/** The slide, and its figure's step if it has one. */
async function placeOn(page: Page) {
  const id = await slideOn(page).getAttribute('id');
  // A frame that has left hands the focus back, and the browser drops a key that is pressed in that instant.
  await page.waitForFunction(() => !document.activeElement!.matches('.slides > :not(.present) iframe'));
  // By its id, since the deck may move on between these readings.
  const frame = page.locator(`#${id} iframe`);
  if (!(await frame.count())) return id;
  const text = await frame.contentFrame().locator('[data-ready]').first().textContent();
  // The opening game takes the key too, but counts no steps.
  if (id === 'erased') return `${id} ${text}`;
  return `${id} ${/Step (\d+) of/.exec(text!)?.[1] ?? ''}`.trim();
}

async function pressTo(page: Page, key: string, ...places: string[]) {
  for (const place of places) {
    await page.keyboard.press(key);
    await expect.poll(() => placeOn(page), { intervals: [20] }).toBe(place);
  }
}

async function figuresReady(page: Page) {
  for (const frame of await page.locator('iframe').all())
    await expect(frame.contentFrame().locator('[data-ready]').first()).toBeAttached();
}

test('one key gives the whole lecture, which fits its slides and prints', async ({ page }) => {
  test.slow();
  await visit(page, 'strict/slides.html');
  await figuresReady(page);
  const ids = await page.locator('.slides > section').evaluateAll((all) => all.map(({ id }) => id));
  await expect(page.frameLocator('#gap iframe').getByRole('heading')).toHaveText(/^The caller checks/);

  // Only a listener can measure a frame while it prints.
  const frames = page.frames().slice(1);
  for (const frame of frames)
    await frame.evaluate(() =>
      matchMedia('print').addEventListener('change', ({ matches }) => {
        const root = document.documentElement;
        if (matches) root.dataset.cutOff = String(root.scrollHeight - innerHeight);
      }),
    );
  const pdf = String(await page.pdf({ preferCSSPageSize: true }));
  for (const frame of frames)
    await expect(frame.locator('html'), frame.url()).toHaveAttribute('data-cut-off', '0');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(ids.length);
  const overflowing = (all: Element[]) =>
    all.filter((slide) => slide.scrollHeight > 720).map((slide) => slide.parentElement!.id);
  expect(await page.locator('.slide').evaluateAll(overflowing)).toEqual([]);

  const seen = [await placeOn(page)];
  while (seen.at(-1) !== ids.at(-1)) {
    await page.keyboard.press(['PageDown', 'Space', 'ArrowRight'][seen.length % 3]!);
    await expect.poll(() => placeOn(page), { intervals: [20] }).not.toBe(seen.at(-1));
    seen.push(await placeOn(page));
  }
  expect([...new Set(seen.map((place) => place!.split(' ')[0]))]).toEqual(ids);
  expect(seen.filter((place) => !place!.startsWith('erased')).slice(0, 6)).toEqual([
    'start',
    'choose 1',
    'choose 2',
    'choose 3',
    'choose 4',
    'cleverer',
  ]);
  await expect(page).toHaveURL(/#\/take-away$/);

  await pressTo(page, 'PageUp', seen.at(-2)!);
  // The strict policy allows no Python.
  await figureOn(page).getByRole('radio', { name: 'JavaScript' }).check();
  await figureOn(page).getByRole('button', { name: 'Run', exact: true }).click();
  await expect(figureOn(page).getByText('which was empty').first()).toBeVisible();
  // Under the pointer, the plain field gives way to the real editor, which lives in a shadow root.
  await figureOn(page).locator('.editor').hover();
  const editor = figureOn(page).locator('.cm-content');
  await editor.click();
  await page.keyboard.type(' s. ');
  await expect(editor).toContainText(' s. ');
  await pressTo(page, 'PageDown', 'take-away');
});

test('from a file, a link opens its slide, and the notes follow the deck and drive it', async ({ page }) => {
  await visit(page, `${pathToFileURL(DIST)}/slides.html#cleverer`);
  await figuresReady(page);
  await expectAccessible(page);
  const opened = page.waitForEvent('popup');
  await page.keyboard.press('s');
  const notes = await opened;
  const now = notes.getByRole('region', { name: 'On the screen' });
  await expect(now).toContainText('Planned: 4–6 min');
  await notes.keyboard.press('PageDown');
  await expect(now.getByRole('heading')).toHaveText(/^Replay the run/);
  await now.getByRole('button', { name: 'Next' }).click();
  await expect.poll(() => placeOn(page)).toBe('replay 2');
  await expectAccessible(notes);
});

test('where no window may open, the notes stand beside the whole slide', async ({ page }) => {
  await page.addInitScript(() => (window.open = () => null));
  await visit(page, 'slides.html');
  await page.getByRole('button', { name: 'Notes' }).click();
  const notes = page.locator('.speaker-notes');
  await expect(notes).toBeVisible();
  await expect(slideOn(page)).toBeInViewport({ ratio: 0.99 });
  const { x, width } = (await slideOn(page).boundingBox())!;
  expect(x + width).toBeLessThanOrEqual((await notes.boundingBox())!.x + 1);
});

test('the slides run in a sandbox', async ({ page, host, site }) => {
  await host(
    `<iframe sandbox="allow-scripts" width="1000" height="600" src="${site}slides.html#/replay"></iframe>`,
  );
  const deck = page.locator('iframe').contentFrame();
  const figure = deck.locator('#replay iframe').contentFrame();
  await figure.getByRole('button', { name: 'Next' }).click();
  for (const step of [3, 4]) {
    await page.keyboard.press('PageDown');
    await expect(figure.getByText(`Step ${step} of 4`)).toBeVisible();
  }
  await page.keyboard.press('PageDown');
  await expect(deck.locator('#stale')).toHaveClass(/present/);
});

test.describe('in someone else’s reveal.js deck', () => {
  const deckWith = (slide: string) => {
    const read = (file: string) => readFileSync(`node_modules/reveal.js/dist/${file}`, 'utf8');
    return `<style>${read('reveal.css')}</style>
      <div class="reveal"><div class="slides"><section id="before">Before</section>${slide.replace('<section', '<section id="figure"')}
      <section id="after">After</section><section id="end">End</section></div></div>
      <script>${read('reveal.js')}</script><script>Reveal.initialize({ transition: 'none' })</script>`;
  };

  test('the snippet takes the clicker with no click, and after one', async ({ page, host, site }) => {
    const link = 'embed.html?figure=inspector';
    await host(deckWith(HOSTS.reveal.snippet({ site, link, pairs: [], title: 'Figure', height: 900 })));
    await pressTo(page, 'PageDown', 'figure 1', 'figure 2', 'figure 3', 'figure 4', 'after');
    await pressTo(page, 'PageUp', 'figure 4', 'figure 3');
    await figureOn(page).getByRole('radio', { name: '0, 2' }).click();
    await pressTo(page, 'ArrowRight', 'figure 2');
    await pressTo(page, 'Space', 'figure 3', 'figure 4', 'after', 'end');
    await pressTo(page, 'PageUp', 'after', 'figure 4', 'figure 3', 'figure 2', 'figure 1', 'before');
  });

  test('a press waits for a figure that is still loading, but not for ever', async ({ page, host, site }) => {
    const deck = deckWith(
      HOSTS.reveal.snippet({
        site,
        link: 'embed.html?figure=inspector',
        pairs: [],
        title: 'Figure',
        height: 900,
      }),
    );
    // The deck's own clock stands still, and the frame hears nothing from it until it is let through.
    await page.addInitScript(() => {
      if (parent !== window)
        addEventListener('message', (event) => 'hears' in window || event.stopImmediatePropagation(), true);
    });
    await page.clock.install();
    for (const answers of [true, false]) {
      await host(deck);
      await pressTo(page, 'PageDown', 'figure 1');
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
      await page.keyboard.press('PageDown');
      expect(await placeOn(page)).toBe('figure 1');
      if (answers)
        await figureOn(page)
          .locator('body')
          .evaluate(() => {
            Object.assign(window, { hears: true });
            parent.postMessage({ subject: 'lti.frameResize', height: 900 }, '*');
          });
      else await page.clock.runFor(3000);
      await expect.poll(() => placeOn(page)).toBe(answers ? 'figure 2' : 'after');
      await page.clock.resume();
    }
  });

  test('a plain frame, once clicked, steps and lets the presenter leave', async ({ page, host, site }) => {
    await host(
      deckWith(
        `<section><iframe class="r-stretch" style="width:100%" title="Figure" src="${site}embed.html?figure=inspector"></iframe></section>`,
      ),
    );
    await pressTo(page, 'PageDown', 'figure 1');
    await figureOn(page).getByRole('heading').click();
    await pressTo(page, 'PageDown', 'figure 2', 'figure 3', 'figure 4', 'after', 'end');
    await pressTo(page, 'PageUp', 'after', 'figure 4');
  });
});
