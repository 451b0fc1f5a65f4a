import type { Call } from './calls.ts';
import { entryIn } from '../log.ts';
import type { Resource } from './resources.ts';
import type { Contact } from './copies.ts';
import { sameCall } from './sameness.ts';

/** The step from which an agent last knew a resource. */
export interface Look {
  readonly at: number;
  /** It is the result of the agent's own write, and no read. */
  readonly own: boolean;
}

/** How many earlier calls on one resource a write is compared with. The bound keeps the analysis linear. */
const CALLS_KEPT = 16;

/** What the log shows that one agent knows. */
export class Memory {
  readonly looks = new Map<Resource, Look>();
  /** Resources that it may have seen where the log cannot tell. */
  readonly excused = new Set<Resource>();
  /** Resources that it has written blind since it last read them. Once is enough to report. */
  readonly faulted = new Set<Resource>();
  /** Its latest write to each resource, if that was refused as out of date. */
  readonly refused = new Map<Resource | string | undefined, Call>();
  readUnnamedFiles = false;
  /** It read something whose name the log hides. */
  readHidden = false;
  /** The latest step that could be a reason for any write: a person's message, a search, an unknown command. */
  promptedAt = -1;
  /** The result of its latest successful write. */
  wroteAt = -1;
  /** When its earlier turns were last replaced with a summary. */
  compactedAt = -1;
  /** Its latest read, and its latest of any other kind of resource than that. */
  #reads: { at: number; kind: string | undefined }[] = [];
  readonly #readAt = new Map<Resource, number>();
  readonly #sent = new Map<Resource | string | undefined, Call[]>();
  readonly #contacts = new Map<Resource, Contact[]>();

  read(resource: Resource, at: number): void {
    this.looks.set(resource, { at, own: false });
    this.#readAt.set(resource, at);
    this.faulted.delete(resource);
    const { kind } = resource;
    this.#reads = [{ at, kind }, ...this.#reads.filter((read) => read.kind !== kind).slice(0, 1)];
  }

  /** Whether anything since a step could bear on this resource. Reading one order says nothing of another. */
  learnedSince(at: number, resource: Resource | undefined): boolean {
    if (this.promptedAt > at || (resource && (this.#readAt.get(resource) ?? -1) > at)) return true;
    return this.#reads.some((read) => read.at > at && (!resource || read.kind !== resource.kind));
  }

  /** Its latest reads and writes of a resource, oldest first. */
  historyOf(resource: Resource | undefined): readonly Contact[] {
    return (resource && this.#contacts.get(resource)) ?? [];
  }

  remember(contact: Contact): void {
    const { resource } = contact.use;
    const contacts = resource ? entryIn(this.#contacts, resource, () => []) : [];
    if (contacts.push(contact) > CALLS_KEPT) contacts.shift();
  }

  /** Notes a write, and gives the latest earlier one that was just the same. */
  send(call: Call, resource: Resource | undefined): Call | undefined {
    const sent = entryIn(this.#sent, resource ?? call.action.tool, () => []);
    const same = sent.findLast((earlier) => sameCall(call, earlier));
    if (sent.push(call) > CALLS_KEPT) sent.shift();
    return same;
  }
}
