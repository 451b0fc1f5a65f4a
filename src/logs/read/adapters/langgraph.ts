import { fieldsOf, listOf, nameOf, type Fields } from '../../log.ts';
import { recordsIn, textOf } from '../values.ts';
import { eventOf } from './langgraph-events.ts';
import { idOf, isSummary, unwrapped } from './langchain.ts';

interface Draft {
  readonly type: 'ai';
  content: string;
  readonly tool_calls: { id: unknown; name: unknown; args: string }[];
  /** Chunks name their call by its index. */
  readonly byIndex: Map<unknown, { args: string }>;
}

function addChunk(draft: Draft, { content, tool_call_chunks: chunks, tool_calls: whole }: Fields): void {
  draft.content += textOf(
    Array.isArray(content) ? content.map((block) => textOf(fieldsOf(block).text)).join('') : content,
  );
  for (const { id, name, args, index } of listOf(listOf(chunks).length > 0 ? chunks : whole).map(fieldsOf)) {
    const begun = name ? undefined : draft.byIndex.get(index);
    if (begun) begun.args += textOf(args);
    else {
      const call = { id, name, args: textOf(args) };
      draft.tool_calls.push(call);
      draft.byIndex.set(index, call);
    }
  }
}

const kindOf = (record: Fields | undefined): unknown => record && (unwrapped(record)?.type ?? record.role);

type Thread = Map<unknown, object>;

/** One way of telling the messages. A message that comes again replaces the earlier one, in its place. */
class Telling {
  readonly threads: Thread[] = [];
  /** The ids of the calls that have a result. */
  readonly answered = new Set<string>();
  readonly #homes = new Map<unknown, Thread>();
  /** For each call that was sent, its tool, and a key for its result. Ids of calls may be reused. */
  readonly #calls = new Map<string, { tool: unknown; key: string }>();
  #latest: Thread | undefined;

  /** Messages that share none with a thread start a new one, if they are a `whole` conversation. */
  add(records: readonly Fields[], whole: boolean): void {
    const keyed = records
      .filter((record) => kindOf(record) !== 'remove')
      .map((record, at) => [this.#keyOf(record) ?? (whole ? at : record), record] as const);
    if (keyed.length === 0) return;
    const goesOn = !whole || records.some(isSummary);
    const known = keyed.find(([key]) => this.#homes.has(key));
    let thread = known ? this.#homes.get(known[0]) : goesOn ? this.#latest : undefined;
    if (!thread) this.threads.push((thread = new Map()));
    this.#latest = thread;
    // A subgraph's updates come before the whole conversation, which alone holds the user's opening words.
    const opensEarlier = !goesOn && known !== keyed[0] && known?.[0] === thread.keys().next().value;
    const later = opensEarlier ? [...thread] : [];
    if (opensEarlier) thread.clear();
    for (const [key, record] of keyed) {
      thread.set(key, record);
      this.#homes.set(key, thread);
    }
    for (const [key, record] of later) if (!thread.has(key)) thread.set(key, record);
  }

  /** The id of the first call to a tool that has no result. */
  waiting(tool: unknown): string | undefined {
    return [...this.#calls].find(([, call]) => call.tool === tool && !this.#homes.has(call.key))?.[0];
  }

  /** A result has no id of its own until it joins the state. */
  #keyOf(record: Fields): string | undefined {
    const { tool_calls: calls, tool_call_id: answers } = unwrapped(record)?.message ?? record;
    const [own, call] = [idOf(record), nameOf(answers)];
    for (const { id, name } of listOf(calls).map(fieldsOf))
      if (own && typeof id === 'string') this.#calls.set(id, { tool: name, key: `${own} ${id}` });
    // A summary may take over the id of a message that it replaces.
    if (isSummary(record)) return `${own} ${textOf(unwrapped(record)?.message.content)}`;
    if (call === undefined) return own;
    this.answered.add(call);
    return this.#calls.get(call)?.key ?? own;
  }
}

/** A graph's stream tells each message many times: in chunks, as an update, and in every later state. */
export class GraphStream {
  readonly #states = new Telling();
  readonly #updates = new Telling();
  readonly #streamed = new Telling();
  readonly #drafts = new Map<unknown, Draft>();
  readonly #checkpoints: { step: number; messages: Fields[] }[] = [];
  #begun = false;
  /** The keys of a state, other than `messages`, that hold messages. */
  readonly otherLists = new Set<string>();

  /** Keeps an event, or returns false if the value is none. */
  take(value: unknown): boolean {
    const [mode, data] = eventOf(value, this.#begun) ?? [];
    if (mode === 'values') this.#states.add(this.#messagesOf(data), true);
    else if (mode === 'messages') this.#takeChunk(fieldsOf(listOf(data)[0]));
    else if (mode === 'updates')
      for (const update of Object.values(data ?? {}).flat()) this.#takeUpdate(update);
    else if (mode === 'results')
      this.#updates.add(
        this.#messagesOf(data).filter((record) => kindOf(record) === 'tool'),
        false,
      );
    else if (mode === 'failure') this.#takeFailure(fieldsOf(data));
    else if (mode === 'checkpoints') {
      const { values, metadata } = fieldsOf(data);
      this.#checkpoints.push({
        step: Number(nameOf(fieldsOf(metadata).step)),
        messages: this.#messagesOf(values),
      });
    }
    this.#begun ||= mode !== undefined;
    return mode !== undefined;
  }

  /** Each thread's messages, from the fullest telling that the stream has, and how many results only another has. */
  finish(): { conversations: object[][]; leftOut: number } {
    const checkpoints = this.#checkpoints;
    // A state's history comes with the newest first.
    if ((checkpoints[0]?.step ?? 0) > (checkpoints.at(-1)?.step ?? 0)) checkpoints.reverse();
    for (const { messages } of checkpoints) this.#states.add(messages, true);
    const tellings = [this.#states, this.#updates, this.#streamed];
    const { threads, answered } = tellings.find((telling) => telling.threads.length > 0) ?? this.#states;
    const leftOut = new Set(tellings.flatMap((telling) => [...telling.answered])).size - answered.size;
    return { conversations: threads.map((thread) => [...thread.values()]), leftOut };
  }

  #messagesOf(state: unknown): Fields[] {
    const { messages, ...rest } = fieldsOf(state);
    for (const key in rest) if (kindOf(fieldsOf(listOf(rest[key])[0]))) this.otherLists.add(key);
    return recordsIn(messages);
  }

  #takeUpdate(update: unknown): void {
    const messages = this.#messagesOf(update);
    // A node that is itself a graph returns its whole conversation.
    const opens = kindOf(messages[0]) === 'human' || kindOf(messages[0]) === 'system';
    this.#updates.add(messages, opens && messages.some((record) => kindOf(record) === 'ai'));
  }

  /** A tool that throws has no message, unless the graph goes on. */
  #takeFailure({ name, error, tool_call_id: given }: Fields): void {
    const id = given ?? this.#updates.waiting(name);
    const content = textOf(fieldsOf(error).message ?? error).split(/\n\n.*\n +at /, 1)[0];
    this.#updates.add([{ type: 'tool', name, tool_call_id: id, content, status: 'error' }], false);
  }

  #takeChunk(record: Fields): void {
    const { type, message = {} } = unwrapped(record) ?? {};
    if (type !== 'ai') return this.#streamed.add([record], false);
    const id = idOf(record);
    const draft: Draft = (id && this.#drafts.get(id)) || {
      type,
      content: '',
      tool_calls: [],
      byIndex: new Map(),
    };
    addChunk(draft, message);
    this.#drafts.set(id, draft);
    this.#streamed.add([{ ...draft, id }], false);
  }
}
