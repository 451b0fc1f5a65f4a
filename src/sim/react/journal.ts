import { kindOf, messageOf } from '../foreign.ts';
import { InputError } from '../input-error.ts';
import type { Stop } from '../loop/loop.ts';
import { Run, type StepWords } from '../loop/run.ts';
import { checkTools } from '../tools/tool.ts';
import { compact } from './compact.ts';
import { entryText, estimateTokens, NUDGE, openingOf, prefixesOf, type Entry } from './prompt.ts';
import { clashIn, completeSettings, type WorkflowSettings } from './settings.ts';
import type {
  HookCall,
  Hooks,
  StopReason,
  Usage,
  WorkflowOptions,
  WorkflowResult,
  WorkflowState,
} from './types.ts';

type Arguments<Name extends keyof Hooks> = Parameters<NonNullable<Hooks[Name]>>;

/** A run's bookkeeping: it keeps the scratchpad, the trace and the hooks in step. It decides nothing. */
export class Journal extends Run<WorkflowState> {
  readonly settings: WorkflowSettings;
  readonly opening: string;
  readonly usage: Usage[] = [];
  readonly hookCalls: HookCall[] = [];
  /** Replies in a row that only thought. */
  musings = 0;
  readonly #hooks: Hooks;
  /** The scratchpad as the model reads it. The state has the part that may be shown. */
  #entries: readonly Entry[] = [];

  constructor({ question, tools, settings, hooks = {} }: WorkflowOptions) {
    super({ scratchpad: [], contextTokens: 0, cuts: [], steps: 0, seconds: 0, tokens: 0, compactions: 0 });
    this.settings = completeSettings(settings);
    if (typeof question !== 'string')
      throw new InputError(`question: text is expected, and not ${kindOf(question)}.`);
    if (question.trim() === '' && !settings?.system_prompt) throw new InputError('question: it is empty.');
    checkTools(tools);
    const clash = clashIn(this.settings, tools);
    if (clash) throw new InputError(clash);
    this.opening = openingOf(question, tools, this.settings);
    this.#hooks = hooks;
    this.measure();
  }

  get nudging(): boolean {
    return this.musings >= this.settings.max_consecutive_thoughts;
  }

  prompt(scratchpad = this.#entries): string {
    const history = scratchpad.map((entry) => entryText(entry, this.settings)).join('\n');
    return [this.opening, history, this.nudging ? NUDGE : ''].filter(Boolean).join('\n\n');
  }

  update(change: Partial<WorkflowState>): void {
    this.state = { ...this.state, ...change };
  }

  /** Brings `contextTokens` up to date, after a change to what the prompt holds. */
  measure(): void {
    this.update({ contextTokens: estimateTokens(this.prompt()) });
  }

  #shows({ kind }: Entry): boolean {
    return kind !== 'thought' || this.settings.expose_reasoning;
  }

  #keep(entries: readonly Entry[]): void {
    this.#entries = entries;
    this.update({ scratchpad: entries.filter((entry) => this.#shows(entry)) });
    this.measure();
  }

  /** Adds to the scratchpad, and so to every later prompt. */
  write(kind: Exclude<Entry['kind'], 'summary'>, text: string, words: Partial<StepWords> = {}): boolean {
    const entry = { kind, text, iteration: this.cycle };
    this.#keep([...this.#entries, entry]);
    if (!this.#shows(entry)) return false;
    const title = prefixesOf(this.settings)[kind].replace(/(?<=.):$/, '');
    const content = entryText(entry, this.settings);
    this.record({ actor: 'model', kind, title, detail: text, content, ...words });
    return true;
  }

  /** It stays out of the scratchpad, where an action or an observation that it imagines would pass for a real one. */
  reasoning(content: string): void {
    if (!this.settings.expose_reasoning) return;
    this.record({ actor: 'model', kind: 'thought', title: 'Reasoning', content });
    this.fire('onThought', content);
  }

  observation(
    actor: 'tool' | 'application',
    text: string,
    error: boolean,
    words: Partial<StepWords> = {},
  ): void {
    this.write('observation', error ? `Error: ${text}` : text, { actor, error, detail: text, ...words });
    this.fire('onObservation', text, error);
  }

  /** Something that the application did, which stays out of the scratchpad. */
  note(kind: StepWords['kind'], title: string, content: string): void {
    this.record({ actor: 'application', kind, title, content });
  }

  /** Does nothing where a summary would be no shorter. */
  compact(): void {
    const before = this.state.contextTokens;
    const { scratchpad, cuts } = compact(this.#entries);
    const after = estimateTokens(this.prompt(scratchpad));
    if (after >= before) return;
    this.#keep(scratchpad);
    this.update({
      cuts: cuts.filter(({ entry }) => this.#shows(entry)),
      compactions: this.state.compactions + 1,
    });
    this.note('compaction', 'Compaction', `Old cycles are summarised: ${before} tokens become ${after}.`);
    this.fire('onCompaction', before, after);
  }

  /** What a caller gets of a run that stops like this. */
  result({ reason, output = '' }: Stop<StopReason>): WorkflowResult {
    const success = reason === 'final_answer';
    const { steps, seconds, tokens, compactions } = this.state;
    return {
      success,
      output: success ? output : null,
      error: success ? null : output,
      reason,
      iterations: this.cycle,
      steps,
      seconds,
      tokens,
      compactions,
      usage: this.usage,
      hookCalls: this.hookCalls,
      trace: this.trace,
    };
  }

  fire<Name extends keyof Hooks>(name: Name, ...args: Arguments<Name>): void {
    // A start goes with the step that it leads to; every other hook, with the step just recorded.
    const call: HookCall = { name, step: this.trace.length - (name.endsWith('Start') ? 0 : 1) };
    this.hookCalls.push(call);
    const fail = (cause: unknown): void => void (call.failure = messageOf(cause));
    try {
      const hook = this.#hooks[name] as ((...args: Arguments<Name>) => unknown) | undefined;
      const returned = hook?.apply(this.#hooks, args);
      if (returned instanceof Promise) returned.catch(fail);
    } catch (cause) {
      fail(cause);
    }
  }
}
