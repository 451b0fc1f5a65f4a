import {
  test as base,
  expect,
  type Frame,
  type FrameLocator,
  type Locator,
  type Page,
} from '@playwright/test';
import { serveDist } from '../../tooling/static-server.js';

export { expect };

/** Serves the built site, and fails any test in which a page logs an error or asks another host for anything. */
export const test = base.extend<{ allowedErrors: RegExp[] }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serveDist();
      await use(server.url);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  allowedErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const allowed: RegExp[] = [];
      context.on(
        'console',
        (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
      );
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('request', (request) => {
        if (!/^(http:\/\/(127\.0\.0\.1|localhost):|file:|data:|blob:|about:)/.test(request.url()))
          errors.push(`Request to ${request.url()}`);
      });
      await use(allowed);
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Begins as a reader does, and waits until every figure outside a closed fold responds, and none is still computing. */
export async function ready(page: Page | Frame) {
  await page.waitForFunction(
    () =>
      dispatchEvent(new Event('scroll')) &&
      document.readyState === 'complete' &&
      !document.querySelector(
        ':is([data-figure], [data-widget]):not([data-ready], details:not([open]) *), [aria-busy="true"]',
      ) &&
      document.querySelector('h1'),
  );
}

export async function visit(page: Page, address: string) {
  await page.goto(address);
  await ready(page);
}

export async function unfoldAll(page: Page) {
  await page.locator('.fold').evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute('open', '')));
  await ready(page);
}

/** Presses one of the tools in a figure's menu. */
export async function pressTool(
  figure: Locator | Page | FrameLocator,
  name: 'Rows' | 'SVG' | 'PNG' | 'Embed' | 'Full size',
) {
  const menu = figure.locator('.figure-tools details').first();
  await menu.locator('summary').click();
  await menu.getByText(name, { exact: true }).click();
}

export const figureOn = (page: Page | Frame, id: string) => page.locator(`[data-figure="${id}"]`);
