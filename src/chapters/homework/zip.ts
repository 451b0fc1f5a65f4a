import { strToU8, zipSync } from 'fflate';

export function zipOf(files: readonly { file: string; code: string }[]): Blob {
  const zip = zipSync(Object.fromEntries(files.map(({ file, code }) => [file, strToU8(code)])));
  return new Blob([zip], { type: 'application/zip' });
}
