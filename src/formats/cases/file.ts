import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'chardet';
import { InputError } from '../../sim/input-error.ts';
import { decodeText } from '../decode.ts';
import { readCaseCsv } from './csv.ts';
import { takeDomainLine } from './domain.ts';
import { readCaseJson } from './json.ts';
import { isMarkdownTable, readMarkdownTable } from './markdown.ts';
import { CASE_LIMITS, type Reading } from './rules.ts';

export { writeCaseTable } from './csv.ts';
export { writeCaseJson } from './json.ts';

/** Reads a case file of any kind, told by its content. Throws an InputError that names the cause and the place. */
export function readCases(content: Uint8Array | string): Reading {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  if (bytes.length > CASE_LIMITS.bytes) throw new InputError('it is larger than the limit of 1 MB.');
  const unicode = decodeText(bytes);
  if (unicode.includes('\0'))
    throw new InputError('it is not text. From a spreadsheet, save the sheet as CSV.');
  // Only what is not Unicode is guessed at: chardet takes “Küche,Lager” in UTF-8 for Latin-1.
  const text = (unicode.includes('\ufffd') ? legacyHookDecode(bytes, detect(bytes) ?? 'utf-8') : unicode)
    .replace(/^\ufeff+/, '')
    .replace(/\cZ$/, '')
    // Text copied from a chat comes in a code fence.
    .replace(/^```\w*(?=\r?$)/gm, '');
  if (text.trim() === '') throw new InputError('it is empty.');
  // A title such as “[draft] cases” is no JSON.
  if (/^\s*(\/\/.*\s*)?(\{|\[\s*[^\p{L}\s])/u.test(text)) return readCaseJson(text);
  const [named, table] = takeDomainLine(text);
  const { set, notes } = isMarkdownTable(table) ? readMarkdownTable(table) : readCaseCsv(table);
  return { set: { ...named, ...set }, notes };
}

/** As `readCases`, with the source's name at the head of any refusal. */
export function readCasesFrom(name: string, content: Uint8Array | string): Reading {
  try {
    return readCases(content);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}
