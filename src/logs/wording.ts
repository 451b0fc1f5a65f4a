// What a result's words mean, for the logs that have no flag to say so. Words that are not here mean nothing:
// such a result is unknown. wording.test.ts has examples, and fails on a rule that no example needs.

/** The part of a result that the rules see, and the rules. */
type Entry = readonly [within: (result: string) => string, ...rules: RegExp[]];

const OPENING = 600;
const BRIEF = 200;
const LONGEST_OUTPUT = 50_000;

/** Further down, a result quotes files that may say anything. So does a refused edit, after these marks. */
function opening(result: string): string {
  const [own = ''] = result.slice(0, OPENING).split(/\nString: |\nThis is how|old_str `|(?<=lines) in /, 1);
  return own.trimStart();
}

const start = (result: string): string => opening(result).replace(/^\W{1,4}/, '');

/** Paths and quotations are left out, since they may be long and hold any word. */
function firstLine(result: string): string {
  const [line = ''] = start(result).split('\n', 1);
  return line.replace(/ ('[^']*'?|"[^"]*"?|[^\s/]*\/\S*)/g, '').slice(0, BRIEF);
}

/** A page or a file may open with the same words, so these count only in a result of one short line. */
const brief = (result: string): string =>
  result.length > BRIEF || result.trim().includes('\n') ? '' : start(result);

const output = (result: string): string => result.slice(-LONGEST_OUTPUT);

export const WORDING = {
  /** The tool labels its own answer as an error. */
  error: [
    start,
    /^tool_use_error/,
    /^((tool|http|api) )?error\b(?![-./]\w)/i,
    /^[\w.]{1,60}(error|exception)(:|\s\()/i,
    /^(exception:|fatal:|traceback \(|an error occurred)/i,
    /^(http\S{0,4} |status:? |response \[)[45]\d\d\b/i,
    /^[45]\d\d\W{1,3}(bad|unauth|forbid|not |conflict|precond|too many)/i,
    /^[45]\d\d\W{1,3}(internal|service|gateway|client|server)/i,
  ],

  /** The result opens by saying that the call did not work. */
  failure: [
    start,
    /^(fail(ed|ure)|refused|rejected|conflict)\b/i,
    /^(could not|cannot|unable to) /i,
    /^(write|edit|update|request|patch|script) (failed|refused|rejected)/i,
    /^(permission denied|(request )?timed out)/i,
    /^(\w+ ){0,2}(rejected|aborted) by user/i,
    /^to \S+\s+! \[(remote )?rejected/i,
    /^your (proposed edit has introduced|edit was not applied)/i,
    /^(no file open|no replacement was performed)/i,
    /^curl: \(\d+\)/,
    /^apply_patch verification failed/,
    /^nothing happens/i,
  ],

  /** The whole result is a phrase of failure. */
  briefFailure: [
    brief,
    /^(\w+ )?time-?out(\W*$|:| after| while| waiting)/i,
    /^connection (reset|refused|closed|error)/i,
    /^(internal (server )?error|service unavailable|bad (request|gateway))/i,
    /^(too many requests|rate limit(ed| exceeded))/i,
    /^(invalid|insufficient) /i,
    /^(forbidden|unauthori[sz]ed|not found)(\W*$|:)/i,
    /^E(TIMEDOUT|CONN[A-Z]+|ACCES|NOENT|PERM)\b/,
    /^([a-z]+ ){1,2}(?<!\b(as|to|none) )(failed|timed out)(\W*$|:|\. | with| after| due| because)/i,
    /^([a-z]+ ){0,4}(?<!\b(as|to|not) )(declined|denied)\b/i,
    /^(\S+ ){1,2}not found\W*$/i,
    /^(old_str\w*|string to replace|file) (was )?not found/i,
    /^(patch does not apply|(that|the) text is not in)/i,
    /^\w+: .*: (no such file|permission denied)/i,
    /^(the path \S+ does not exist|file already exists)/i,
    /^\S+ is not a valid tool/,
  ],

  /** A short statement that something was done, whatever word it opens with. */
  statement: [
    firstLine,
    /^(\w+ ){2,3}(added|fixed|removed|updated|created|saved)(\W*$|:| (to|in|for|from) )/i,
  ],

  /** A write worked, unless there is `doubt`. So it did if the result has the tool's own verb in the past tense. */
  done: [
    firstLine,
    /^(ok(ay)?|done|true)\b/i,
    /\b(success(ful(ly)?)?|succeeded|completed?)\b/i,
    /\b(added|created|inserted|appended|saved|stored|wrote|written|overwrote)\b/i,
    /\b(updated|edited|replaced|applied|removed|deleted|set to)\b/i,
    /\b(sent|paid|bought|took|taken|confirmed)\b/i,
    /^(http\S{0,4} |status:? |response \[)?20[014]\W*$/i,
  ],

  doubt: [
    firstLine,
    /\b(not|no|never|nothing|none|cannot|unable)\b(?! (errors?|conflicts?))|n['’]t\b/i,
    /\b(fail\w*|declined|denied|refused|rejected)\b/i,
    /\b(already|pending|queued|will|would|must|if|but)\b/i,
    /\b0 (rows?|records?|files?)\b/i,
  ],

  /** The reply was lost, so a write that failed may still have landed. */
  noReply: [
    opening,
    /time(d |-)?out|ETIMEDOUT|deadline exceeded/i,
    /connection (reset|closed|error|lost)|ECONNRESET|aborted|interrupted/i,
    /(^|error|status|code|http\S{0,4}|response)\W{0,5}50[024]\b/i,
    /internal (server )?error|bad gateway/i,
  ],

  /** A guard refused a write as out of date. These need no word for error, unless the result is `reassuring`. */
  outOfDate: [
    opening,
    /(modified|changed|updated)( \w+){0,3} since/i,
    /(unexpectedly|externally|concurrently) modified/i,
    /modified (externally|concurrently|by another)|by another transaction/i,
    /object has been modified/i,
    /(?<!\bno \w+ )\bhas changed(\W*$|[.;,] | on disk)/i,
    /\bread (it|the \w+) again\b/i,
    /\bnot (read the (current|latest) |at that version)/i,
    /(version|revision|etag|write|edit|update)[ _-]?(conflict|mismatch)/i,
    /conflict\W+(expected |the )?(version|revision)/i,
    /\bstale[ _]?(info|write|read|data|object|version|revision|etag)/i,
    /\bis (stale|out.of.date)/i,
    /precondition[ _]?failed|ConditionalCheckFailed/i,
    /concurrent[ _]?(modification|update)|optimistic[ _]?(lock|concurrency)/i,
    /non-fast-forward|\(fetch first\)/,
  ],

  reassuring: [
    firstLine,
    /^(ok|done|updated|edited)\b|(?<!un)success/i,
    /(?<!(not|nothing) (\w+ )?)\b(resolved|fixed|wrote|saved|created|sent)\b/i,
    /\b(no|without|not( been)?) (\w+ )?(conflict|mismatch|modified|changed)/i,
  ],

  /** These mean out of date only from a write that is known to have failed, and not for a `duplicate`. */
  conflict: [
    opening,
    /(^|error|exception|response|status|code|http\S{0,4})\W{0,5}(409|412)\b(?!\.\d)/i,
    /(returned|failed|with|(\/|tool '?)[\w.-]{1,80}'?: )\W{0,5}(409|412)\b(?!\.\d)/i,
    /\b(409|412)\W{1,4}(conflict|precondition|client error)/i,
    /\b(etag|sha|hash|checksum|version|revision)( \d+)? (mismatch|(does|did) ?n[o']t match)/i,
    /expected (version|rev(ision)?|etag)\b|if-match|VersionError/i,
    /version (must be incremented|(is )?too old)|(outdated|old) (version|revision)/i,
    /is outdated|out.of.date/i,
    /(?<!no )\b(branch|record|file) (has changed|was modified)/i,
    /(changed|modified|updated) (on disk|by (someone|another)|after (it|you))/i,
    /(error|status|code)\W{1,5}(stale|conflict)["'.]*\s*($|[,}])/i,
  ],

  duplicate: [opening, /already exists/i],

  /** The tool knew a write for a retry, and did not make it again. */
  replayed: [opening, /^saved once\b/i, /\brepeat\\?["']: ?true/i],

  /** The tool would have known a retry, and says that no earlier try had landed. */
  firstTime: [opening, /\brepeat\\?["']: ?false/i],

  /** Git's own line, wherever it stands in what a shell printed. */
  pushBehind: [output, /^ ?! \[rejected\] .{0,500}\((fetch first|non-fast-forward|stale info)\)/m],

  /** The tool refuses a write to what it has no record of having shown. */
  unread: [opening, /not been read/i, /must (first |be )?read|read (it|the file) (first|before)/i],

  /** An edit did not find the text that it was to replace. */
  noMatch: [
    opening,
    /(string|text|old_?str\w*|replace) (was |is )?not (found|in )/i,
    /(not|failed to) find (the |an? )?(string|text|old|exact|match|expected lines)/i,
    /no replacement was performed, $|\b0 occurrences|patch does not apply/i,
  ],

  missing: [
    opening,
    /no such file|(does not|doesn't) exist|ENOENT|\b404\b/i,
    /(?<!(string|text|replace|pattern|method|was) )not found(?! in)/i,
  ],

  unreadable: [
    opening,
    /no such file|does not exist|ENOENT|permission denied|is a directory|tool_use_error/i,
  ],

  created: [firstLine, /\bcreated\b(?!_)|\bnew file\b/i],

  overwritten: [firstLine, /has been updated|overwr(ote|itten)|replaced (the )?existing/i],
} as const satisfies Record<string, Entry>;

export type Meaning = keyof typeof WORDING;

export function says(meaning: Meaning, result: string): boolean {
  const [within, ...rules]: Entry = WORDING[meaning];
  const text = within(result);
  return text !== '' && rules.some((pattern) => pattern.test(text));
}
