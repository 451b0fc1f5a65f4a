import { expect, test } from 'vitest';
import { decodeText } from './decode.ts';

const TEXT = 'Küche,本棚\n1,2\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('reads %s', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test('a file that is cut off in a character loses only that one', () => {
  expect(decodeText(Buffer.from('é and é').subarray(0, -1))).toBe('é and \ufffd');
});
