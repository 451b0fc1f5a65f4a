/** `npm test` runs every benchmark with `--tiny`, only to see that it still runs. */
export const sized = (full, tiny) => (process.argv.includes('--tiny') ? tiny : full);

export const round = (value, digits = 1) => Number(value.toFixed(digits));

export function quantile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))];
}

/** Opens an address, waits for its figures, and slows the processor. */
export async function openThrottled(browser, address, rate = 4) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(address);
  await page.locator('[data-ready]').first().waitFor();
  // Figures below the screen load once the reader has begun.
  await page.keyboard.press('Shift');
  await page.waitForFunction(
    () => !document.querySelector('[data-figure]:not([data-ready], details:not([open]) *)'),
  );
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  return { page, session };
}

/**
 * Milliseconds from an action to the end of the frame that paints it. The action is made at the start of a frame,
 * so the wait for the display's next refresh is left out. `act` runs in the page, and is given the element.
 */
export async function timeToPaint(target, act = (element) => element.click()) {
  const action = await target.evaluateHandle(`(${act})`);
  return target.evaluate(
    (element, run) =>
      new Promise((resolve) => {
        requestAnimationFrame(() => {
          const start = performance.now();
          run(element);
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - start);
          port2.postMessage(null);
        });
      }),
    action,
  );
}

/** Presses a figure's Next many times, going back to the start when it runs out. */
export async function timeSteps(figure, presses = sized(40, 2)) {
  // Locators are slow to find a role on a long page, so these are found once.
  const button = (name) =>
    figure.getByRole('button', { name, exact: true, includeHidden: true }).first().elementHandle();
  const [next, replay] = [await button('Next'), await button('Replay')];
  const times = [];
  await next.scrollIntoViewIfNeeded();
  while (times.length < presses) {
    if (await next.getAttribute('aria-disabled')) await timeToPaint(replay);
    times.push(await timeToPaint(next));
  }
  return spread(times);
}

export function spread(times) {
  return { 'median ms': round(quantile(times, 0.5)), '95th percentile ms': round(quantile(times, 0.95)) };
}
