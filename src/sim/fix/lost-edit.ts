// A scripted agent adds tea to a shopping list while a colleague adds eggs. A test holds its tools to a real recipe's.
import type { Line, ListState } from '../live-edit/try.ts';
import type { Step, Trace } from '../trace.ts';
import { listed } from '../words.ts';

export interface Scenario {
  readonly tools: 'before' | 'after';
  /** The colleague edits between the read and the write, or between a write whose reply is lost and its retry. */
  readonly trouble: 'edit' | 'reply';
}

type Items = readonly string[];

export interface LostEditState extends ListState {
  /** Of the list, and of what the agent read. Only the fixed tools have them. */
  readonly versions: { readonly list: string; readonly copy: string } | undefined;
}

type Told = Omit<Step<LostEditState>, 'state' | 'evidence'>;

const AUTHORS: Readonly<Record<string, Line['by']>> = { tea: 'agent', eggs: 'person' };
const linesOf = (items: Items): Line[] =>
  items.map((text) => ({ text, ...(AUTHORS[text] && { by: AUTHORS[text] }) }));

/** Stands for the recipes' hash, in few enough digits to compare at a glance. */
function versionOf(items: Items): string {
  const hash = [...String(items)].reduce((sum, letter) => (sum * 251 + letter.charCodeAt(0)) % 65_521, 0);
  return hash.toString(16).padStart(4, '0');
}

export function lostEdit({ tools, trouble }: Scenario): Trace<LostEditState> {
  const guarded = tools === 'after';
  const steps: Step<LostEditState>[] = [];
  let list: Items = ['milk'];
  let copy: Items = [];
  /** What the model takes the list to hold: its copy, or a write that it was told is saved. */
  let believed = copy;
  let added: Items = [];
  const draft = (): Items => [...copy, 'tea'];
  const lost = (): Items => added.filter((item) => !list.includes(item));

  function tell(doing: ListState['doing'], step: Told): void {
    const state = {
      list: linesOf(list),
      lost: linesOf(lost()),
      copy: linesOf(step.kind === 'action' ? draft() : copy),
      doing,
      looks: step.kind === 'observation',
      versions: guarded ? { list: `ver. ${versionOf(list)}`, copy: versionOf(copy) } : undefined,
    };
    steps.push({ ...step, evidence: [], state, stale: String(believed) !== String(list) });
  }

  function read(opening: string): void {
    believed = copy = list;
    const version = guarded ? `, at version ${versionOf(list)}` : '';
    const done = copy.includes('tea') ? ' The tea is there already, so it writes nothing.' : '';
    const content = `${opening}: ${listed(copy)}${version}.${done}`;
    tell(done ? 'waiting' : 'thinking', {
      actor: 'tool',
      kind: 'observation',
      title: 'Read',
      detail: copy.join(', '),
      content,
      tool: 'read',
    });
  }

  function edit(): void {
    added = ['eggs'];
    list = [...list, ...added];
    const version = guarded ? `, which makes it version ${versionOf(list)}` : '';
    const content = `Meanwhile, a colleague adds eggs${version}. Nobody tells the agent.`;
    tell('thinking', { actor: 'worker', kind: 'change', title: 'Edit', detail: 'adds eggs', content });
  }

  function write(title: string, opening: string, { replyLost = false } = {}): boolean {
    const args = draft();
    const saved = !guarded || versionOf(copy) === versionOf(list);
    if (saved) list = args;
    const call = { actor: 'tool', kind: 'action', title, tool: 'write', args } as const;
    const sent = `${opening}${guarded ? `, and passes version ${versionOf(copy)}` : ''}.`;
    if (replyLost) {
      const content = `${sent} The write is saved, but the reply never arrives.`;
      tell('waiting', { ...call, detail: 'the reply is lost', content });
    } else if (!saved) {
      const content = `${sent} The list has changed, so the tool writes nothing and says to read again.`;
      tell('refused', { ...call, detail: 'refused', content, outcome: 'canceled', harm: false });
    } else {
      believed = args;
      const harm = lost().length > 0;
      const [detail, ending] = harm
        ? [`${listed(lost())} erased`, `The tool answers “Saved”, and the ${listed(lost())} are gone.`]
        : ['saved', `The list now holds ${listed(list)}.`];
      const outcome = harm ? 'invalid' : 'completed';
      tell('saved', { ...call, detail, content: `${sent} ${ending}`, outcome, harm });
    }
    return saved;
  }

  read('Asked to add tea, the agent reads the list');
  if (trouble === 'reply') {
    write('Write', 'It adds tea to its copy', { replyLost: true });
    edit();
    if (!write('Retry', 'The agent sends the same text again')) read('It reads again');
  } else {
    edit();
    if (!write('Write', 'The agent adds tea to its old copy')) {
      write('Resend', 'The refusal gave no new version, so a stubborn model sends the same text');
      read('It reads again');
      write('Write', 'It adds tea to the new copy');
    }
  }
  return steps;
}
