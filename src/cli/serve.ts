import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import sirv from 'sirv';
import { InputError, quote } from '../sim/input-error.ts';
import { builtSite, explainFailure, type AddCommand } from './command.ts';
import { downloadsOf } from './downloads.ts';

const HOST = '127.0.0.1';
const USUAL_PORT = 4173;

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InputError(`--port: ${quote(text)} is not a port from 0 to 65535.`);
  return Number(text);
}

function siteHandler(site: string): RequestListener {
  const files = sirv(site, {
    dev: true,
    etag: true,
    onNoMatch(_, response) {
      // The page is shown at any depth, where its relative addresses would miss.
      void readFile(path.join(site, '404.html'), 'utf8')
        .catch(() => 'Not found')
        .then((page) =>
          response
            .writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' })
            .end(page.replace('<head>', '<head><base href="/">')),
        );
    },
  });
  const downloads = downloadsOf(site);
  return (request, response) => {
    const zip = downloads.get(request.url?.slice(1).split('?')[0] ?? '')?.();
    if (zip)
      return void response
        .writeHead(200, { 'Content-Type': 'application/zip', 'Content-Length': zip.length })
        .end(zip);
    // sirv throws on some ranges, and misreads others. A server may always send the whole file.
    delete request.headers.range;
    files(request, response);
  };
}

/** False where the port is taken. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
      ? false
      : explainFailure(error, `listen on port ${port}`);
  }
}

export const serve: AddCommand = (program, context) =>
  program
    .command('serve', { isDefault: true })
    .description('serve the site on this machine (the default)')
    .option('--port <N>', `the port, or 0 for any; ${USUAL_PORT} is tried first if none is given`)
    .option('--open', 'open the site in a browser')
    .action(async (options: { port?: string; open?: true }) => {
      const asked = options.port === undefined ? undefined : readPort(options.port);
      const server = createServer(siteHandler(builtSite(context)));
      if (!(await listen(server, asked ?? USUAL_PORT))) {
        if (asked !== undefined)
          throw new InputError(`Port ${asked} is already in use. Choose another with --port N.`);
        context.err(`Port ${USUAL_PORT} is already in use, so a free one is taken.\n`);
        await listen(server, 0);
      }
      const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
      context.out(`${address}\n`);
      context.err('Serving the site. Press Ctrl+C to stop.\n');
      if (options.open) {
        const { default: open } = await import('open');
        const cannot = (): void => context.err('No browser could be opened. Visit the address above.\n');
        await open(address).then((browser) => browser.on('error', cannot), cannot);
      }
    });
