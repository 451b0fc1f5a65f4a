import { InputError, quote } from '../sim/input-error.ts';

export interface Embedding {
  /** The site's root, ending in a slash. */
  readonly site: string;
  /** The embed's address below that root. */
  readonly link: string;
  readonly pairs: readonly (readonly [string, string])[];
  readonly title: string;
  readonly height: number;
}

export interface Host {
  readonly name: string;
  /** Where the snippet goes, for someone who does not program. */
  readonly steps: string;
  /** The snippet's height then needs no measuring. */
  readonly sizesItself?: true;
  readonly snippet: (embedding: Embedding) => string;
}

function attribute(text: string): string {
  return text.replace(/[&"<>'{}\n\r]/g, (character) =>
    character === '&' ? '&amp;' : `&#${character.charCodeAt(0)};`,
  );
}

/** On a dark page, a browser paints a frame's spare height white unless the frame has the usual colour scheme. */
const FRAME_STYLE = 'border:0;color-scheme:normal';

function frame({ site, link, title, height }: Embedding, more = `style="${FRAME_STYLE}"`): string {
  return `<iframe src="${attribute(site + link)}" title="${attribute(title)}" width="100%" height="${height}" ${more} allow="clipboard-write"></iframe>`;
}

/** Without data-external, Quarto's self-contained output swallows the script, which then cannot find the site. */
function script(site: string, name: string, external = false): string {
  return `<script src="${attribute(site + name)}"${external ? ' data-external="1"' : ''} defer></script>`;
}

/** The link stays only where the script does not run. */
function element({ site, link, pairs, title, height }: Embedding, external = false): string {
  const settings = pairs.map(([key, text]) => `${key}="${attribute(text)}"`).join(' ');
  const fallback = `<a data-fallback href="${attribute(site + link)}">${attribute(title)}</a>`;
  return `${script(site, 'oda-figure.js', external)}\n<oda-figure ${settings} title="${attribute(title)}" height="${height}">${fallback}</oda-figure>`;
}

export const HOSTS = {
  element: {
    name: 'An HTML page',
    steps: 'Paste it into the page’s HTML. The figure takes just the height that it needs.',
    sizesItself: true,
    snippet: (embedding) => element(embedding),
  },
  html: {
    name: 'An HTML page that allows no script',
    steps: 'Paste it into the page’s HTML. Its height is fixed.',
    snippet: (embedding) => frame(embedding),
  },
  canvas: {
    name: 'Canvas',
    steps: 'Edit the page, open the HTML editor (the </> button), paste, and save.',
    snippet: (embedding) => frame(embedding),
  },
  moodle: {
    name: 'Moodle',
    steps:
      'Edit a Page resource, open the editor’s source code view, paste, and save. Forum posts may strip frames.',
    snippet: (embedding) => frame(embedding),
  },
  // MDX refuses a style attribute that is a string, and React does not run a script on a page that it navigates to.
  docusaurus: {
    name: 'Docusaurus',
    steps: 'Paste it into the .md or .mdx file, between blank lines.',
    snippet: (embedding) => frame(embedding, `style={{ border: 0, colorScheme: 'normal' }}`),
  },
  // Markdown leaves alone what is inside a div.
  mkdocs: {
    name: 'MkDocs',
    steps: 'Paste it into the .md file, between blank lines.',
    sizesItself: true,
    snippet: (embedding) => `<div>\n${element(embedding)}\n</div>`,
  },
  quarto: {
    name: 'Quarto',
    steps: 'Paste it into the .qmd file, between blank lines.',
    sizesItself: true,
    snippet: (embedding) => `\`\`\`{=html}\n${element(embedding, true)}\n\`\`\``,
  },
  jupyter: {
    name: 'Jupyter',
    steps: 'Paste it into a code cell, and run the cell. Students see a link until they run it too.',
    sizesItself: true,
    // A backslash could end the string. In HTML it can be written without one.
    snippet: (embedding) =>
      `from IPython.display import HTML\nHTML("""${element(embedding).replaceAll('\\', '&#92;')}""")`,
  },
  reveal: {
    name: 'reveal.js',
    steps:
      'Paste it among the slides. Your clicker steps through the figure, and then goes on to the next slide.',
    sizesItself: true,
    snippet: (embedding) =>
      [
        '<section>',
        `  ${script(embedding.site, 'oda-deck.js', true)}`,
        `  ${frame(embedding, `name="oda-slide" class="r-stretch" style="${FRAME_STYLE};width:100%;max-width:none;max-height:none" data-external="1"`)}`,
        '</section>',
      ].join('\n'),
  },
} as const satisfies Record<string, Host>;

export type HostId = keyof typeof HOSTS;

/** What stands before the first slash is a host if it has a port, or ends as a domain or an IP address does. */
function isRelative(text: string): boolean {
  const [start = ''] = text.split(/[/\\?#]/);
  if (start === '' || /^localhost$|[:\s]/i.test(start)) return false;
  return /\.html?$/i.test(start) || !/[^.]\.(\p{L}{2,}|xn--[\w-]+)\.?$|^(\d+\.){3}\d+$/iu.test(start);
}

function folderOf(path: string): string {
  return (path.replace(/[^/]*\.html?$/i, '') || '.').replace(/\/?$/, '/');
}

/**
 * The site's root, from the address of any of its pages. A path such as `/agents/` means the course's own host, and
 * `agents/` or `../agents/` starts from the course page.
 */
export function readSiteAddress(typed: string): string {
  const text = typed.trim();
  if (text === '') throw new InputError('Enter the address at which the site is hosted.');
  if (isRelative(text))
    return folderOf(
      text
        .replace(/[?#].*/s, '')
        .replaceAll('\\', '/')
        .replaceAll(' ', '%20'),
    );
  const onOwnHost = /^\/(?![/\\])/.test(text);
  const scheme = /^(localhost|127\.)/.test(text) ? 'http://' : 'https://';
  const whole = onOwnHost
    ? `https://host${text}`
    : /^[a-z][a-z+.-]*:(?!\d)/i.test(text)
      ? text
      : scheme + text;
  const url = URL.canParse(whole) && new URL(whole);
  if (!url || !/^(https?|file):$/.test(url.protocol) || /[%\s]/.test(url.host)) {
    throw new InputError(`${quote(text)} is not a web address, such as https://example.edu/agents/`);
  }
  const folder = folderOf(url.pathname);
  return onOwnHost ? folder : `${url.protocol}//${url.host}${folder}`;
}

/** Why students would not see a figure served from here, if they would not. */
export function siteWarning(site: string): string | undefined {
  const publish = 'Put the site on a web host, and enter that address here.';
  if (site.startsWith('file:'))
    return `This is a file on your computer, so students will not see the figure. ${publish}`;
  if (/^https?:\/\/(([^/]*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])[:/]/.test(site)) {
    return `This address is localhost, your own computer, so students will not see the figure. ${publish}`;
  }
  return site.startsWith('http:')
    ? 'Browsers block an http figure inside an https course page. Use an https address.'
    : undefined;
}
