import { patchTouches } from './patch.ts';
import { scriptIn, splitCommands, type SimpleCommand } from './shell-words.ts';
import {
  fileAt,
  HARMLESS,
  HTTP_EFFECTS,
  touching,
  UNKNOWN,
  wordSet,
  type Conduct,
  type Effect,
} from './touches.ts';

const SHOWS_FILES = wordSet('cat head tail less more nl bat tac diff xxd od get-content');
/** The first operand of these is a pattern or a script, and the rest are files. */
const FILTERS_FILES = wordSet('grep egrep rg sed awk jq yq');
const LISTS = wordSet('ls tree find fd wc stat file du');
const INERT = wordSet('echo printf true sleep pwd export set which date sort uniq cut tr');
const TAKES_A_VALUE = wordSet('-A -B -C -m -g -t --glob --type --include');
const SENDS = /^(-d|-F|--data.*|--json)$/;

const DEEPEST_SHELL = 2;
const UNSPELLED = /[$`*?{]/;

function onFiles(effect: Effect, names: readonly string[], directory: string | undefined): Conduct {
  const spelled = names.filter((name) => !UNSPELLED.test(name));
  const unknown = spelled.length < names.length;
  const touches = spelled.map((name) => ({ effect, target: fileAt(name, directory) }));
  return { touches, unknown, readsUnnamed: unknown && effect === 'read' };
}

function curl(words: readonly string[]): Conduct {
  const given = /(?:^| )(?:-[a-z]*X ?|--request[ =])(\w+)/.exec(words.join(' '))?.[1]?.toUpperCase();
  const sends = words.some((word) => SENDS.test(word));
  const effect = HTTP_EFFECTS.get(given ?? (sends ? 'POST' : 'GET'));
  const url = words.find((word) => /^https?:\/\//.test(word));
  const body = words.find((_, at) => SENDS.test(words[at - 1] ?? ''));
  const idempotencyKey = words.find((word) => /^[\w-]*idempotency[\w-]*:/i.test(word));
  const payload = { url, body, idempotencyKey };
  // A POST may as well be a query.
  if (effect === 'add') return { ...touching(effect), unknown: true, posts: true, payload };
  return !effect || !url || /[$`]/.test(url)
    ? UNKNOWN
    : { ...touching(effect, { name: url, kind: 'url' }), payload };
}

function gh(words: readonly string[]): Conduct {
  const line = words.join(' ');
  if (/^(issue|pr|mr|release|gist) (create|comment|note|review)\b/.test(line))
    return { ...touching('add'), posts: true };
  // The API takes any call with fields for a POST.
  const posts = words[0] === 'api' && / (-X ?|--method[ =])POST| (-[fF]|--(raw-)?field|--input) /.test(line);
  return posts ? { ...touching('add'), unknown: true, posts } : UNKNOWN;
}

function filter(program: string, words: readonly string[], directory: string | undefined): Conduct {
  const operands = words.filter((word, at) => /^[^-]/.test(word) && !TAKES_A_VALUE.has(words[at - 1] ?? ''));
  const scripts = Math.max(1, words.filter((word) => word === '-e').length);
  const files = operands.slice(scripts);
  if (words.some((word) => /^(-[a-zA-Z]*i|--in-?place)/.test(word)) && !/grep|rg/.test(program))
    return /sed|perl/.test(program) ? onFiles('write', files, directory) : UNKNOWN;
  if (program === 'perl') return UNKNOWN;
  if (!/grep|rg/.test(program)) return onFiles('read', files, directory);
  // A search may be given a folder. Its result then names the files that it shows.
  const named = files.filter((name) => /[^./]\.\w+$/.test(name) && !UNSPELLED.test(name));
  const { touches } = onFiles('read', named, directory);
  const inFolders = named.length === 0 || named.length < files.length;
  return { touches: inFolders ? [...touches, { effect: 'read' }] : touches };
}

function git(words: readonly string[], directory: string | undefined): Conduct {
  const [verb = '', first] = words.filter(
    (word, at) => /^[^-]/.test(word) && !/^-c$/i.test(words[at - 1] ?? ''),
  );
  const committed = verb === 'show' && first?.split(':')[1];
  if (committed) return onFiles('read', [committed], directory);
  if (/^(status|diff|log|show|grep|blame)$/.test(verb)) return touching('read');
  return verb === 'push' ? { ...touching('add'), pushes: true, payload: 'commits' } : UNKNOWN;
}

function simple([path = '', ...words]: readonly string[], directory: string | undefined): Conduct {
  const program = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  const operands = words.filter((word) => /^[^-]/.test(word) && !/^\+?\d+$/.test(word));
  if (program === '' || INERT.has(program)) return HARMLESS;
  if (SHOWS_FILES.has(program)) return onFiles('read', operands, directory);
  if (FILTERS_FILES.has(program) || program === 'perl') return filter(program, words, directory);
  if (LISTS.has(program))
    return words.some((word) => /^-(exec|delete)/.test(word)) ? UNKNOWN : touching('read');
  if (program === 'tee') return onFiles(words.includes('-a') ? 'add' : 'replace', operands, directory);
  if (program === 'rm' || program === 'touch') return onFiles('add', operands, directory);
  if (program === 'cp' || program === 'mv')
    return { ...onFiles('add', operands.slice(-1), directory), unknown: true };
  if (program === 'curl') return curl(words);
  if (program === 'gh' || program === 'glab') return gh(words);
  if (program === 'git') return git(words, directory);
  return { ...UNKNOWN, readsUnnamed: program === 'xargs' && words.some((word) => SHOWS_FILES.has(word)) };
}

/** What a shell line reads and writes, as far as its words tell. */
export function shellConduct(line: string, start: string | undefined, depth = 0): Conduct {
  const commands = splitCommands(line, start);
  if (!commands) return { ...UNKNOWN, shell: true };
  const patch = commands.find(({ words }) => words[0] === 'apply_patch');

  function partsOf(command: SimpleCommand): Conduct[] {
    const { outputs, directory, uncertain } = command;
    const first = command.words.findIndex((word) => !/^(\w+=|(sudo|env)$)/.test(word));
    const words = first < 0 ? [] : command.words.slice(first);
    const script = depth < DEEPEST_SHELL ? scriptIn(words) : undefined;
    const own =
      words[0] === 'apply_patch'
        ? { touches: command === patch ? patchTouches(line, directory) : [] }
        : script
          ? shellConduct(script, directory, depth + 1)
          : simple(words, directory);
    const parts = [
      own,
      ...outputs.map(({ name, appends }) => onFiles(appends ? 'add' : 'replace', [name], directory)),
    ];
    return uncertain && parts.some(({ touches }) => touches.length > 0) ? [...parts, UNKNOWN] : parts;
  }

  const parts = commands.flatMap(partsOf);
  const any = (key: keyof Conduct): boolean => parts.some((part) => part[key]);
  return {
    touches: parts.flatMap(({ touches }) => touches),
    unknown: any('unknown'),
    readsUnnamed: any('readsUnnamed'),
    pushes: any('pushes'),
    posts: any('posts'),
    compound: commands.length > 1 || any('compound'),
    payload: parts.findLast(({ payload }) => payload)?.payload,
    shell: true,
  };
}
