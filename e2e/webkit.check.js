// A short run in Safari's engine: every page starts, and shows what it shows in Chromium.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { DIST, serveDist } from '../tooling/static-server.js';
import { launchWebKit, MISSING, until } from './support/webkit.js';

const skip = MISSING.length > 0 && `WebKit is not tested: there is no ${MISSING.join(' or ')} on PATH.`;
const PAGES = readdirSync(DIST).filter((file) => /^(?!embed|lms).*\.html$/.test(file));

function isReady() {
  // Figures below the screen load once the reader has begun.
  dispatchEvent(new Event('scroll'));
  const waiting =
    ':is([data-figure], [data-widget]):not([data-ready], details:not([open]) *), [aria-busy="true"]';
  return document.getElementById('load-failure').hidden && !document.querySelector(waiting);
}

/** A figure in a fold starts only when that opens. */
function unfold() {
  for (const fold of document.querySelectorAll('.fold')) fold.setAttribute('open', '');
}

function look() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const { scrollWidth, clientWidth } = document.documentElement;
  return {
    figures: all('[data-figure]').length,
    numbers: all('.figure-caption').map(({ innerText }) => innerText.split('.')[0]),
    bare: all('.figure-tools > button, .figure-tools summary')
      .filter((tool) => getComputedStyle(tool).textDecorationLine !== 'underline')
      .map(({ textContent }) => textContent),
    faults: all('.figure :is(.problem, .control-problem), .figure-status [role="alert"]').map(
      ({ textContent }) => textContent,
    ),
    sunk: all('.scene-set .place > svg')
      .filter((things) => {
        const label = things.parentElement.querySelector('.place-label')?.getBoundingClientRect();
        return label?.height > 0 && things.getBoundingClientRect().bottom > label.top + label.height / 2;
      })
      .map((things) => things.closest('[data-figure]')?.id),
    overflow: scrollWidth - clientWidth,
  };
}

test('in WebKit', { skip }, async (suite) => {
  const site = await serveDist();
  suite.after(site.close);
  const { command, run } = await launchWebKit();
  await command('window/rect', { width: 1280, height: 760 });

  async function visit(address) {
    await command('url', { url: `${site.url}strict/${address}` });
    await until(() => run(isReady), `${address} to respond`);
  }

  for (const file of PAGES) {
    await suite.test(
      `${file} starts, fits, numbers its figures, and shows their tools and things`,
      async () => {
        await visit(file);
        await run(unfold);
        await until(() => run(isReady), `the folds of ${file} to respond`);
        const { figures, ...seen } = await run(look);
        const numbers = Array.from({ length: figures }, (_, at) => `Figure ${at + 1}`);
        assert.deepEqual(seen, { numbers, bare: [], faults: [], sunk: [], overflow: 0 });
      },
    );
  }

  // Safari gives a pressed button no focus, and the menu closes when the focus leaves it.
  await suite.test('a tool in a figure’s menu answers a real press', async () => {
    await visit('embed.html?figure=totals');
    for (const value of ['.figure-tools summary', '.figure-tools details button']) {
      const [element] = Object.values(await command('element', { using: 'css selector', value }));
      await command(`element/${element}/click`, {});
    }
    await until(() => run(() => !!document.querySelector('.figure-panel table')), 'the rows');
  });

  await suite.test('at lecture-hall size, a rem grows too, and the frame holds it all', async () => {
    await visit('404.html');
    await run(() => {
      const frame = document.createElement('iframe');
      frame.src = '/embed.html?figure=inspector&size=present';
      frame.style = 'width: 1200px; border: 0';
      addEventListener('message', ({ data }) => data.scrollHeight && (frame.height = data.scrollHeight));
      document.body.replaceChildren(frame);
    });
    const holds = () => {
      const { height, contentDocument } = document.querySelector('iframe');
      return height && Math.abs(contentDocument.documentElement.scrollHeight - height) <= 1;
    };
    await until(() => run(holds), 'the frame to fit');
    const tenRem = await run(() => {
      const heading = document.querySelector('iframe').contentDocument.querySelector('h1');
      heading.style.width = '10rem';
      return heading.offsetWidth;
    });
    assert.equal(tenRem, 160);
  });

  await suite.test('a race opens in view, though a drawer above closes', async () => {
    await visit('index.html');
    for (const id of ['totals', 'races']) {
      await run((figure) => {
        const tile = document.querySelector(`#${figure} [role="gridcell"]`);
        tile.scrollIntoView({ block: 'center' });
        tile.dispatchEvent(new MouseEvent('click', { bubbles: true }));
      }, id);
      const inView = (figure) => {
        const box = document.querySelector(`#${figure} .drawer`)?.getBoundingClientRect();
        return box?.top >= 0 && box.bottom <= innerHeight;
      };
      await until(() => run(inView, id), `the drawer of ${id} to be in view`);
    }
  });
});
