import fs from 'node:fs';
import path from 'node:path';

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const load = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file) : null);

/** Follows links, even where the end of the path does not exist yet. */
function real(file: string): string {
  if (fs.lstatSync(file, { throwIfNoEntry: false })) return fs.realpathSync(file);
  return path.join(real(path.dirname(file)), path.basename(file));
}

// const tools = makeTools('notes');
export function makeTools(folder: string) {
  const root = path.join(fs.realpathSync(folder), path.sep);

  function locate(name: string): string {
    const file = real(path.resolve(root, name));
    if (file.startsWith(root)) return file;
    throw new Error(`${name} is not a file that you may use.`);
  }

  function read(name: string) {
    const data = load(locate(name));
    return { text: data && utf8.decode(data) };
  }

  async function write(name: string, text: string) {
    const file = locate(name);
    const parent = path.dirname(file);
    fs.mkdirSync(parent, { recursive: true });
    fs.writeFileSync(file, text);
    return { saved: true };
  }

  return { read, write };
}
