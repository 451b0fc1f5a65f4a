import sirv from 'sirv';
import { DIST, listen } from '../tooling/static-server.js';
import { sized } from './tools.js';

export const title =
  'Requests that reach the server when one page on another origin holds ten embeds, with a cold cache';

const FIGURES = ['inspector', 'totals', 'races', 'cases', 'gap'];

export async function measure({ browser }) {
  const files = sirv(DIST, { etag: true, maxAge: 600 });
  const requests = [];
  const site = await listen((request, response) => {
    requests.push(request.url);
    files(request, response);
  });
  const rows = {};
  for (const [name, sandbox] of Object.entries({ plain: '', sandboxed: 'sandbox="allow-scripts"' })) {
    const frames = sized([...FIGURES, ...FIGURES], ['inspector']).map(
      (id) => `<iframe ${sandbox} src="${site.url}embed.html?figure=${id}"></iframe>`,
    );
    const host = await listen((_, response) =>
      response.setHeader('Content-Type', 'text/html').end(frames.join('')),
    );
    const page = await browser.newPage();
    requests.length = 0;
    await page.goto(host.url.replace('127.0.0.1', 'localhost'));
    for (const frame of page.frames().slice(1))
      await frame.locator('[data-ready]').waitFor({ state: 'attached' });
    const count = (pattern) => requests.filter((address) => pattern.test(address)).length;
    rows[name] = {
      React: count(/\/react-[\w-]{8}\.js/),
      'common code': count(/\/common-.*\.js/),
      'all files': requests.length,
    };
    await page.close();
    host.close();
  }
  site.close();
  return rows;
}
