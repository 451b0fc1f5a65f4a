import { Zip, ZipPassThrough } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { SITE_NAME } from '../catalog/chapters.ts';
import { PACKAGES, ZIP_OPTIONS } from '../catalog/packages.ts';

// Each zip holds Python's interpreter, so the package holds no zip, and they are put together from its files.

/** A relative path, with forward slashes, and the contents. */
type Named = readonly [name: string, bytes: Buffer];

const ZIPS: readonly string[] = [PACKAGES.offline, PACKAGES.scorm, PACKAGES.command, PACKAGES.gradescope];
/** What running the examples leaves in a checkout. */
const LITTER = /^(\.|node_modules$|__pycache__$)/;

/** Links are not followed. */
function filesUnder(folder: string, prefix = ''): Named[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !LITTER.test(name) && !ZIPS.includes(name))
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .flatMap((entry) => {
      const [file, name] = [path.join(folder, entry.name), prefix + entry.name];
      if (entry.isDirectory()) return filesUnder(file, `${name}/`);
      return entry.isFile() ? [[name, readFileSync(file)] as const] : [];
    });
}

const deflated = new WeakMap<Uint8Array, Uint8Array<ArrayBuffer>>();

/** A file that several zips hold is compressed once. */
class Entry extends ZipPassThrough {
  override compression = 8;
  override mtime = ZIP_OPTIONS.mtime;

  protected override process(bytes: Uint8Array): void {
    const small = deflated.get(bytes) ?? deflateRawSync(bytes);
    deflated.set(bytes, small);
    this.ondata(null, small, true);
  }
}

function zipOf(files: Iterable<Named>): Buffer {
  const parts: Uint8Array[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for (const [name, bytes] of files) {
    const entry = new Entry(name);
    // Unix permissions, so that a script can be run once it is unpacked.
    Object.assign(entry, {
      os: 3,
      attrs: (bytes.toString('latin1', 0, 2) === '#!' ? 0o100755 : 0o100644) << 16,
    });
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(parts);
}

function manifest(files: readonly string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="observe-decide-act" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${SITE_NAME}</title>
      <item identifier="chapters" identifierref="site">
        <title>${SITE_NAME}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="${PACKAGES.launcher}">
${files.map((file) => `      <file href="${file}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** A copy of the site holds the command, which its pages name, and none of the instructor's zips. */
function withoutDownloads(page: Buffer): Buffer {
  const note = `<p class="note">You are reading a packed copy, which does not hold this download. To get it, unpack <a href="${PACKAGES.command}" download>the command</a>, run <code>node observe-decide-act serve</code>, and open this page there.</p>`;
  return Buffer.from(String(page).replace(/<p class="downloads[^>]*>.*?<\/p>/gs, note));
}

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

/** Each zip by its name, made when it is first asked for. `site` stands beside the package's other folders. */
export function downloadsOf(site: string): ReadonlyMap<string, () => Buffer> {
  const root = path.dirname(site);
  const pages = once(() => filesUnder(site));

  /** With a `main`, `node observe-decide-act …` runs the folder. With no scripts, installing it builds nothing. */
  const installed = once((): Named[] => {
    const listed = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8')) as object;
    const runnable = { ...listed, main: 'lib/cli.js', scripts: undefined, devDependencies: undefined };
    const files: Named[] = [
      ['package.json', Buffer.from(JSON.stringify(runnable, null, 2))],
      ['LICENSE', readFileSync(path.join(root, 'LICENSE'))],
      ...['lib', 'examples'].flatMap((folder) => filesUnder(path.join(root, folder), `${folder}/`)),
      ...pages().map(([name, bytes]): Named => [`dist/${name}`, bytes]),
    ];
    return files.map(([name, bytes]) => [`observe-decide-act/${name}`, bytes]);
  });
  const command = once(() => zipOf(installed()));

  const copy = once((): Named[] => [
    ...pages().map(([name, bytes]): Named => [
      name,
      name.endsWith('.html') ? withoutDownloads(bytes) : bytes,
    ]),
    [PACKAGES.command, command()],
  ]);
  const listing = (): Buffer => Buffer.from(manifest(copy().map(([name]) => name)));
  const scripts = (): Named[] => filesUnder(path.join(root, 'examples/gradescope'));

  return new Map([
    [PACKAGES.command, command],
    [PACKAGES.offline, once(() => zipOf(copy()))],
    [PACKAGES.scorm, once(() => zipOf([['imsmanifest.xml', listing()], ...copy()]))],
    [PACKAGES.gradescope, once(() => zipOf([...scripts(), ...installed()]))],
  ]);
}

/** All that a web host needs. */
export function wholeSite(site: string): ReadonlyMap<string, Buffer> {
  return new Map([
    ...filesUnder(site),
    ...[...downloadsOf(site)].map(([name, make]) => [name, make()] as const),
  ]);
}
