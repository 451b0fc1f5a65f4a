import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { InputError } from '../../sim/input-error.ts';
import { itemAt, range } from '../../sim/lists.ts';
import type { RaceCase, Turn } from '../../sim/race/cases.ts';
import { judgeRound, type Exchange, type MarkCounts, type Round } from '../../sim/race/round.ts';
import { explainFailure } from '../command.ts';
import { cleanUpByExit } from '../process-group.ts';
import { ask } from './ask.ts';
import { Connection, type Destination } from './connection.ts';
import type { Marks } from './marks.ts';
import { Fault, type Probe, type ProbeCall } from './probe.ts';
import { hiding, spellingsOf } from './secrets.ts';

export interface Rules {
  readonly probe: Probe;
  readonly marks: Marks;
  readonly timeout: number;
  readonly writeOutside: boolean;
}

type Sent = { -readonly [Key in keyof Exchange]: Exchange[Key] };
type Planned = Pick<Exchange, 'by' | 'does' | 'mark'> & { readonly call: ProbeCall };

/** Waits for them all, even when one fails, so that nothing is still running afterwards. */
async function allOf<Value>(promises: readonly Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

function newScratchFolder(): { folder: string; remove: () => void } {
  try {
    // Servers resolve links before they compare paths, and on macOS the temporary folder is behind one.
    const folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'oda-race-')));
    return {
      folder,
      remove: cleanUpByExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })),
    };
  } catch (error) {
    explainFailure(error, `make a scratch folder in ${tmpdir()}`);
  }
}

/** Where one case is played: a scratch folder, the connections, and the marks that its rounds have left. */
export class Track {
  readonly #rules: Rules;
  readonly #scratch = newScratchFolder();
  readonly #opened: Connection[] = [];
  #to: Destination | undefined;
  #standing: MarkCounts = {};
  #exchanges: Sent[] = [];
  #events = 0;
  #rounds = 0;
  hide = hiding(undefined, this.#scratch.folder);

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  async open(count: number): Promise<Connection[]> {
    const to = (this.#to ??= await this.#prepare());
    const open = async (): Promise<Connection> => {
      const connection = await Connection.open(to);
      this.#opened.push(connection);
      return connection;
    };
    // One goes first, since a server may make its store as it starts.
    return [await open(), ...(await allOf(range(count - 1).map(open)))];
  }

  /** A Fault ends the round as an error. With `newJudge`, its last read is made on a new connection. */
  async play(
    { script }: RaceCase,
    connections: readonly Connection[],
    newJudge = false,
  ): Promise<{ round: Round; fault?: Fault }> {
    const exchanges: Sent[] = (this.#exchanges = []);
    const before = this.#standing;
    const start = { number: (this.#rounds += 1), earlier: Object.keys(before).length, exchanges };
    this.#events = 0;
    try {
      const plans: Planned[] = [];
      for (const turns of script) {
        for (const turn of turns) plans.push(await this.#plan(turn, plans));
        const atOnce = plans.slice(-turns.length);
        await allOf(
          atOnce.map((plan) => this.#send(itemAt(connections, plan.by % connections.length), plan)),
        );
      }
      const judge = itemAt(newJudge ? await this.open(1) : connections, 0);
      this.#standing = await this.look(judge);
      if (newJudge) await judge.close();
      return { round: this.#shown({ ...start, ...judgeRound(exchanges, before, this.#standing) }) };
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      return { round: this.#shown({ ...start, verdict: 'error', reason: this.hide(fault.message) }), fault };
    }
  }

  /** The marks that a connection reads now. */
  async look(connection: Connection): Promise<MarkCounts> {
    const { probe, marks } = this.#rules;
    const call = await ask(this.#rules, 'read', this.#scratch.folder);
    const reply = await this.#send(connection, { by: 0, does: 'judge', call });
    return marks.countIn(probe.data ? await ask(this.#rules, 'data', reply) : reply);
  }

  /** Gives any fault that no call has met. */
  async close(graceMs?: number): Promise<Fault | undefined> {
    const faults = await Promise.all(this.#opened.map((connection) => connection.close(graceMs)));
    this.#scratch.remove();
    return faults.find(Boolean);
  }

  /** A copy with no secret in it. */
  #shown(round: Round): Round {
    const exchanges = round.exchanges.map((sent) => ({
      ...sent,
      args: this.hide(sent.args),
      reply: this.hide(sent.reply),
    }));
    return { ...round, exchanges };
  }

  async #prepare(): Promise<Destination> {
    const { timeout } = this.#rules;
    const { folder } = this.#scratch;
    await ask(this.#rules, 'setup', folder);
    const server = await ask(this.#rules, 'server', folder);
    this.hide = hiding(server, folder);
    if (this.#mayBeOutside(server)) {
      const read = await ask(this.#rules, 'read', folder);
      // Some probes can make a write only from a real read. Each real write is checked too.
      const write = await ask(this.#rules, 'write', folder, '', 'mark').catch(() => read);
      this.#mustBeInside(write);
    }
    return { server, timeout, hide: this.hide };
  }

  #mayBeOutside(part: unknown): boolean {
    const text = JSON.stringify(part);
    return (
      !this.#rules.writeOutside && !spellingsOf(this.#scratch.folder).some((folder) => text.includes(folder))
    );
  }

  #mustBeInside(write: ProbeCall): void {
    if (this.#mayBeOutside(write))
      throw new InputError(
        'Neither the probe’s server nor its write names the scratch folder, so hundreds of marks could land in real data. Point the server at that folder, or at data that you can spare and add --write-outside.',
      );
  }

  async #plan(turn: Turn, earlier: readonly Planned[]): Promise<Planned> {
    const { marks } = this.#rules;
    const { folder } = this.#scratch;
    const { by } = turn;
    if (turn.does !== 'write')
      return turn.does === 'read'
        ? { by, does: 'read', call: await ask(this.#rules, 'read', folder) }
        : { ...itemAt(earlier, -1), by };
    const read = this.#exchanges.findLast((sent) => sent.does === 'read' && sent.by === turn.from);
    const mark = marks.next();
    const call = await ask(this.#rules, 'write', folder, read?.reply ?? '', mark);
    if (this.#mayBeOutside(this.#to?.server)) this.#mustBeInside(call);
    return { by, does: 'write', mark, call };
  }

  async #send(connection: Connection, { call, ...plan }: Planned): Promise<string> {
    const { probe } = this.#rules;
    const sent: Sent = { ...plan, tool: call.tool, args: call.args ?? {}, sent: this.#events++ };
    this.#exchanges.push(sent);
    const { reply, failed } = await connection.call(call);
    Object.assign(sent, { answered: this.#events++, reply, failed });
    if (plan.does === 'write')
      sent.saved = !failed && (!probe.saved || (await ask(this.#rules, 'saved', reply)));
    else if (failed)
      throw new Fault(`The read failed: ${call.tool} answered with an error.`, connection.stderr);
    return reply;
  }
}
