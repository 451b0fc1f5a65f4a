import { strFromU8, unzipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { listen } from '../tooling/static-server.js';
import { PAGES } from './support/site.ts';
import { expect, figureOn, ready, test, visit } from './support/test.ts';

/** Downloads a package from the teaching page, and unpacks it. */
async function unpack(page: Page, link: string) {
  await visit(page, 'teach.html');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: link }).click();
  const files = unzipSync(readFileSync(await (await download).path()));
  const folder = test.info().outputPath('site');
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), bytes);
  }
  return { files, folder };
}

test('the zip works offline, and its launcher needs no LMS', async ({ page, context }) => {
  const { folder, files } = await unpack(page, 'Offline zip');
  const linked = Object.entries(files)
    .filter(([name]) => name.endsWith('.html'))
    .flatMap(([, html]) => [...strFromU8(html).matchAll(/href="([^"]*\.zip)"/g)].map(([, zip]) => zip));
  expect(linked).toContain('observe-decide-act.zip');
  expect(linked.filter((zip) => !(zip! in files))).toEqual([]);
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['slides.html', 'notes.html', 'oda-deck.js']));
  await context.setOffline(true);
  await page.goto(pathToFileURL(path.join(folder, 'lms.html')).href, { waitUntil: 'commit' });
  await page.waitForURL(/index\.html$/);
  await ready(page);
  await figureOn(page, 'inspector').getByRole('button', { name: 'Next' }).click();
  await expect(figureOn(page, 'inspector').getByText('Step 2 of 4')).toBeVisible();
});

test('the SCORM package reports score and completion, and resumes', async ({ page }) => {
  const { folder, files } = await unpack(page, 'SCORM 1.2 package');
  const manifest = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, 'text/xml');
    const hrefs = (selector: string) =>
      [...parsed.querySelectorAll(selector)].map((node) => node.getAttribute('href'));
    return { launch: hrefs('resource')[0], files: hrefs('file') };
  }, strFromU8(files['imsmanifest.xml']!));
  expect(['imsmanifest.xml', ...manifest.files]).toEqual(Object.keys(files));

  writeFileSync(
    path.join(folder, 'runtime.js'),
    readFileSync('node_modules/scorm-again/dist/scorm12.min.js'),
  );
  writeFileSync(
    path.join(folder, 'player.html'),
    '<link rel="icon" href="icon.svg"><script src="runtime.js"></script>',
  );
  const lms = await listen(sirv(folder));
  const launch = async (cmi: object) => {
    await page.goto(`${lms.url}player.html`);
    await page.evaluate(`API = new Scorm12API({ logLevel: 4 }); API.loadFromJSON(${JSON.stringify(cmi)});
      document.body.innerHTML = '<iframe width="1200" height="700" src="${manifest.launch}"></iframe>'`);
  };
  const record = () =>
    page.evaluate<{ suspend_data: string; core: Record<string, string> }>('API.renderCMIToJSONObject().cmi');
  const course = page.frameLocator('iframe').frameLocator('iframe');
  const check = course.getByRole('group', { name: 'Quick check' });
  const scored = ['index', 'cycle', 'react', 'planact', 'guards', 'cost', 'trace'];
  const reachCheck = async () => {
    const widget = course.locator('[data-widget="questions"]', { hasText: 'Quick check' });
    await widget.scrollIntoViewIfNeeded();
    await expect(widget).toHaveAttribute('data-ready');
  };
  const openChapter = async (index: number) => {
    const link = course
      .getByRole('navigation', { name: 'Chapters' })
      .locator(`[href="${scored[index]}.html"]:visible`);
    await link.click();
    await expect(link).toHaveAttribute('aria-current');
    await reachCheck();
  };

  await launch({ core: { student_id: 'first' } });
  await reachCheck();
  await check.getByRole('radio', { name: 'A later look' }).check();
  await openChapter(1);
  await page.locator('iframe').evaluate((frame: HTMLIFrameElement) => (frame.src = 'about:blank'));
  await page.waitForFunction('API.isTerminated()');
  const { suspend_data, core } = await record();
  // One right, of three questions in each of seven chapters.
  expect(core).toMatchObject({
    lesson_status: 'incomplete',
    lesson_location: 'cycle.html',
    exit: 'suspend',
    score: { raw: '5' },
  });

  await page.evaluate(() => localStorage.clear());
  await launch({
    suspend_data,
    core: {
      student_id: 'first',
      entry: 'resume',
      lesson_status: 'incomplete',
      lesson_location: core.lesson_location,
    },
  });
  await expect(course.getByRole('link', { name: 'The cycle', exact: true })).toHaveAttribute('aria-current');
  for (const index of [2, 3, 4, 5, 6, 1, 0]) {
    await openChapter(index);
    if (index === 0) await expect(check.getByRole('radio', { name: 'A later look' })).toBeChecked();
    expect((await record()).core.lesson_status).toBe('incomplete');
    for (const question of await check.locator('fieldset').all())
      await question.getByRole('radio').first().dispatchEvent('click');
  }
  await expect.poll(async () => (await record()).core.lesson_status).toBe('completed');

  await launch({ core: { student_id: 'second' } });
  await reachCheck();
  await expect(check).toContainText('0 of 3 answered');
  lms.close();
});

test('no page names the command without offering it', async ({ page, request }) => {
  let named = 0;
  for (const file of PAGES) {
    const blocks = await page.evaluate(
      (html) => {
        const parsed = new DOMParser().parseFromString(html, 'text/html');
        return [...parsed.querySelectorAll('code, .code-title')]
          .filter(({ textContent }) => /(^|\s)observe-decide-act [a-z]/.test(textContent))
          .map((code) => code.closest('.code') ?? code.parentElement!)
          .map((block) => ({
            text: block.textContent,
            offered: block.querySelector('a[href="observe-decide-act.zip"]') !== null,
          }));
      },
      await (await request.get(file)).text(),
    );
    named += blocks.length;
    expect(
      blocks.filter(({ offered }) => !offered),
      file,
    ).toEqual([]);
  }
  expect(named).toBeGreaterThan(5);
});

test('each student gets one page of their own, and only the key has answers', async ({ page }) => {
  await visit(page, 'teach.html');
  await page.getByLabel('First sheet').fill('40');
  await page.getByLabel('Students').fill('3');
  await page.locator('[data-widget]').getByRole('link', { name: 'Worksheets' }).click();
  const cases = () =>
    page
      .getByRole('group', { name: /cases$/ })
      .getByRole('rowheader')
      .allTextContents();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([/ 40$/, / 41$/, / 42$/]);
  await expect(page.locator('.sheet .outcome')).toHaveCount(0);
  const asked = await cases();
  expect(String(await page.pdf({ format: 'Letter' })).match(/\/Type \/Page\b/g)).toHaveLength(3);

  await page.goBack();
  await expect(page.getByLabel('Students')).toHaveValue('3');
  await page.getByRole('link', { name: 'Answer key' }).click();
  await expect(page.locator('.sheet .outcome')).toHaveCount(3 * 16);
  expect(await cases()).toEqual(asked);
});
