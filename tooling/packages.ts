// Adds the zips to a built checkout, so that dist/ can be hosted as it is. package.json leaves them out of the package.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { downloadsOf } from '../src/cli/downloads.ts';

const site = path.resolve('dist');
for (const [name, make] of downloadsOf(site)) writeFileSync(path.join(site, name), make());
