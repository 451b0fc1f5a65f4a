import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** A file's text, without its byte-order mark. It is UTF-8 unless that mark says UTF-16. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);
