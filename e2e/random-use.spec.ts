import type { Locator, Page } from '@playwright/test';
import { seeded, subSeed } from '../src/sim/random.ts';
import { translate } from '../src/testing/translator.ts';
import { FIGURES_BY_CHAPTER } from './support/site.ts';
import { expect, figureOn, ready, test, visit } from './support/test.ts';

const SEED = Number(process.env.SEED ?? 1);
const MOVES = 16;

/** Runs in the page: works one of the figure's controls, chosen by two numbers from 0 to 1, and says what it did. */
function workAControl(card: HTMLElement, [which, how]: number[]) {
  const all = [
    ...card.querySelectorAll<HTMLElement>('button, input, select, textarea, summary, [role="gridcell"]'),
  ].filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) &&
      !control.matches(':disabled, [type="file"], [readonly], [aria-disabled="true"]') &&
      // What these do depends on when they are pressed.
      !['Play', 'Stop'].includes(control.textContent),
  );
  // Kind first, so that 72 cells do not crowd out the one switch beside them.
  const kindOf = (control: HTMLElement) =>
    `${control.localName} ${control.getAttribute('type')} ${control.getAttribute('class')}`;
  const kinds = [...new Set(all.map(kindOf))];
  const ofKind = all.filter((control) => kindOf(control) === kinds[Math.floor(which! * kinds.length)]);
  const control = ofKind[Math.floor(((which! * 997) % 1) * ofKind.length)];
  if (!control) return 'nothing';
  const pick = <Item>(items: Item[]) => items[Math.floor(how! * items.length)]!;
  const enter = (value: string | number) => {
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(control), 'value')!.set!.call(
      control,
      String(value),
    );
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
    return value;
  };
  const field = control as HTMLInputElement;
  // More runs only make the same figure take longer.
  const reach = /^Runs/.test(field.labels?.[0]?.textContent ?? '') ? 0.3 : 1;
  let value: string | number = '';
  if (control instanceof HTMLSelectElement) value = enter(pick([...control.options]).value);
  else if (field.type === 'range')
    value = enter(Number(field.min) + how! * reach * (Number(field.max) - Number(field.min)));
  else if (['text', 'search', 'textarea'].includes(field.type))
    value = enter(pick(['2', '7', '0', '', '-1', 'A', '<b>&x=1', '1. Read it']));
  else control.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  return `${control.getAttribute('aria-label') ?? field.labels?.[0]?.textContent ?? control.textContent} ${value}`.slice(
    0,
    60,
  );
}

/** What the reader sees, less what is passing by design: messages, and text that waits to be sent. */
function onScreen(card: Locator) {
  return card.evaluate((root: HTMLElement) => {
    const passing = [...root.querySelectorAll<HTMLElement>('[role="alert"], .hand-over, [data-passing]')];
    for (const element of passing) element.hidden = true;
    const code = [...root.querySelectorAll<HTMLElement>('[translate="no"]:not([hidden])')];
    for (const element of code) element.hidden = true;
    const prose = root.innerText;
    for (const element of code) element.hidden = false;
    // A game in progress is translated too, but no link carries it.
    root.querySelector('.live-game')?.setAttribute('hidden', '');
    const set = [
      ...root.querySelectorAll<HTMLInputElement>(
        ':checked, [type="range"], [aria-current], [aria-selected="true"]',
      ),
    ];
    const state = set
      .filter((control) => !control.closest('[hidden]'))
      .map(
        (control) =>
          control.getAttribute('aria-label') ?? control.labels?.[0]?.textContent ?? control.textContent,
      );
    const text = root.innerText.split('\n').filter(Boolean);
    return { prose, linked: { text, state } };
  });
}

const inEnglish = (seen: object) => JSON.parse(JSON.stringify(seen).replaceAll('é', 'e'));

/** It is used translated, and its link is opened untranslated. The two must read the same. */
async function useAtRandom(page: Page, id: string) {
  const random = seeded([...id].reduce((seed, letter) => subSeed(seed, letter.charCodeAt(0)), SEED));
  await visit(page, `embed.html?figure=${id}`);
  const figure = figureOn(page, id);
  const card = figure.locator('.figure-card');
  await figure.evaluate(translate);
  const held = (await card.elementHandle())!;
  const moves = [];
  for (let move = 0; move < MOVES; move += 1)
    moves.push(await held.evaluate(workAControl, [random(), random()]));
  await expect(figure.getByText('Rését thé figuré'), moves.join('; ')).toHaveCount(0);

  await figure.getByRole('button', { name: 'Copy link' }).click();
  const link = await figure.locator('.figure-panel textarea').inputValue();
  await ready(page);
  const before = await onScreen(card);
  expect(before.prose, 'all but its code is translated').toMatch(/^[^e]*é[^e]*$/);
  // A new fragment alone would load nothing.
  if (link.includes('#')) await page.goto('about:blank');
  await visit(page, link);
  await expect
    .poll(async () => (await onScreen(card)).linked, `${link} after: ${moves.join('; ')}`)
    .toEqual(inEnglish(before.linked));
}

for (const [chapter, figures] of FIGURES_BY_CHAPTER) {
  test(`the figures of ${chapter} survive random use and translation, and their links restore them`, async ({
    page,
  }) => {
    test.slow();
    for (const { id } of figures) {
      await test.step(id, () => useAtRandom(page, id));
    }
  });
}
