import { expect, test } from 'vitest';
import { hiding } from './secrets.ts';

test.each([
  ['Bearer hush\n', 'bad token hush', 'bad token <KEY>'],
  ['session=hush-hush; theme=dark', 'no session hush-hush', 'no session <KEY>'],
  ['postgres://me:hu%40sh@db.invalid/list', 'password hu@sh', 'password <KEY>'],
  ['hu/sh+1', '?key=hu%2Fsh%2B1', '?key=<KEY>'],
  ['a.*(b', 'aab a.*(b', 'aab <KEY>'],
  ['true', '{"saved": true}', '{"saved": true}'],
])('with the variable %j, %j is shown as %j', (KEY, text, shown) => {
  expect(hiding({ command: 'server', env: { KEY } })({ [text]: [text] })).toEqual({ [shown]: [shown] });
});

test('an address among the arguments is hidden if it has a password', () => {
  const hide = hiding({ command: 'server', args: ['postgres://me:hush@db.invalid/list', 'file:notes'] });
  expect(hide('postgres://me:hush@db.invalid/list hush file:notes')).toBe('<url> <url> file:notes');
});
