// `race` proves each recipe. The smaller tests cover what a race cannot, such as bytes and owners.
import { after, before, describe } from 'node:test';
import { LANGUAGES } from '../src/catalog/fix/recipes.ts';
import { startCaller } from './recipes/callers.js';
import { describeFiles, testSharedFolder } from './recipes/files.js';
import { describeHttp } from './recipes/http.js';
import { describePay } from './recipes/pay.js';
import { NO_POSTGRES, startPostgres } from './recipes/postgres.js';
import { describeRaces } from './recipes/races.js';
import { describeSql } from './recipes/sql.js';

const skip = process.platform === 'win32' && 'These tests fork, and set owners and modes.';

describe('the recipes', { skip }, () => {
  let server;
  const postgres = () => server;
  before(async () => (server = NO_POSTGRES ? undefined : await startPostgres()));
  after(() => server?.stop());

  for (const [lang, name] of Object.entries(LANGUAGES))
    describe(`in ${name}`, () => {
      let running;
      const caller = () => running;
      before(() => (running = startCaller(lang)));
      after(() => running.stop());
      describeSql(caller, postgres);
      describeHttp(caller);
      describeFiles(caller, lang);
      describePay(caller, lang);
    });
  testSharedFolder();
  describeRaces(postgres);
});
