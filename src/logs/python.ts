// What `print(messages)` writes: Python's literals, and objects such as `AIMessage(content='…')`.
import { endOfString } from './read/json.ts';

const TOKEN =
  /\s*(?:b?('''|"""|'|")|(\w{1,100})=|([A-Za-z_][\w.]{0,100})\((?=\s*(\w{1,100}=)?)|(-?\d[\d.e+-]{0,400}|-?[A-Za-z]{1,8}\b)|<([^<>\n]{1,300})>|([[\]{}(),:]))/y;
const WORDS = new Map(
  Object.entries({ True: 'true', False: 'false', None: 'null', nan: 'null', inf: 'null' }),
);
const ESCAPE = /\\(x[\da-f]{2}|u[\dA-Fa-f]{4}|U000[\da-f]{5}|[^])/g;
const ESCAPED = new Map(Object.entries({ n: '\n', r: '\r', t: '\t', '\\': '\\', "'": "'", '"': '"' }));
const DEEPEST = 100;
/** LangChain prints a message's kind only as its class. */
const MESSAGE_CLASS = /^(Human|AI|Tool|Function|System|Remove)Message(Chunk)?$/;

function unescaped(whole: string, code: string): string {
  return code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPED.get(code) ?? whole);
}

/** Respells as JSON the value that starts here. Where it cannot, `end` is the place of the fault. */
export function reprAsJson(text: string, from: number): { json?: string; end: number } {
  const pieces: string[] = [];
  /** For each open bracket, what closes it, and where it stands if it may only group one value. */
  const open: { close: string; groups?: number | undefined }[] = [];
  let afterString = false;
  TOKEN.lastIndex = from;
  do {
    const at = TOKEN.lastIndex;
    const match = TOKEN.exec(text);
    if (!match || open.length > DEEPEST) return { end: at };
    const [, quote, keyword, className, hasKeywords, word, opaque, mark] = match;
    const inner = open.at(-1);
    if (quote) {
      const end = endOfString(text, TOKEN.lastIndex - quote.length, quote);
      const body = text.slice(TOKEN.lastIndex, end - quote.length);
      if (end > text.length || (quote.length === 1 && body.includes('\n'))) return { end: at };
      const json = JSON.stringify(body.replace(ESCAPE, unescaped));
      // `pprint` breaks a long string into several.
      if (afterString) pieces.push(pieces.pop()?.slice(0, -1) ?? '', json.slice(1));
      else pieces.push(json);
      TOKEN.lastIndex = end;
    } else if (keyword) pieces.push(`"${keyword}":`);
    else if (className) {
      pieces.push(!hasKeywords ? '[' : MESSAGE_CLASS.test(className) ? `{"type":"${className}",` : '{');
      open.push({ close: hasKeywords ? '}' : ']' });
    } else if (word) pieces.push(text[TOKEN.lastIndex] === ':' ? `"${word}"` : (WORDS.get(word) ?? word));
    // An enum, `<Role.USER: 'user'>`, stands for its value.
    else if (opaque) pieces.push(JSON.stringify(/: '(.*)'$/.exec(opaque)?.[1] ?? opaque));
    else if (mark === ',' || mark === ':') {
      pieces.push(mark);
      if (inner) inner.groups = undefined;
    } else if (mark === '[' || mark === '{' || mark === '(') {
      open.push({ close: mark === '{' ? '}' : ']', groups: mark === '(' ? pieces.length : undefined });
      pieces.push(mark === '{' ? mark : '[');
    } else if (inner?.groups !== undefined && inner.groups < pieces.length - 1) {
      pieces[inner.groups] = '';
      open.pop();
    } else {
      if (pieces.at(-1) === ',') pieces.pop();
      pieces.push(open.pop()?.close ?? '');
    }
    afterString = quote !== undefined;
  } while (open.length > 0);
  return { json: pieces.join(''), end: TOKEN.lastIndex };
}

/** The same for a whole text, which stays as it is if it is no Python. */
export function pythonAsJson(text: string): string {
  const { json, end } = reprAsJson(text, 0);
  return json === undefined ? text : json + text.slice(end);
}
