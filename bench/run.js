// Usage: npm run bench [-- NAME…] [--tiny]. Runs every *.bench.js here, or those named, against the built site.
import { chromium } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { chromiumOptions } from '../tooling/browser.js';
import { serveDist } from '../tooling/static-server.js';
import { sized } from './tools.js';

const ALL = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? []);
const named = process.argv.slice(2).filter((name) => name !== '--tiny');
const unknown = named.find((name) => !ALL.includes(name));
if (unknown) throw new Error(`There is no benchmark ${unknown}. There are: ${ALL.join(', ')}.`);

const options = chromiumOptions({ whole: sized(true, false) });
const [site, browser] = await Promise.all([serveDist(), chromium.launch(options)]);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, Chromium ${browser.version()}`);

for (const name of named.length > 0 ? named : ALL) {
  const start = performance.now();
  try {
    const { title, measure } = await import(`./${name}.bench.js`);
    const rows = await measure({ browser, url: site.url });
    const cells = Object.values(rows).flatMap(Object.values);
    if (cells.length === 0 || cells.some((cell) => cell === undefined || Number.isNaN(cell)))
      throw new Error(`It measured nothing: ${JSON.stringify(rows)}`);
    console.log(`\n${name} (${Math.round((performance.now() - start) / 1000)} s): ${title}`);
    if (sized(true, false)) console.table(rows);
  } catch (error) {
    console.error(`\nThe benchmark ${name} failed.`, error);
    process.exitCode = 1;
  }
}
await browser.close();
site.close();
