import type { ReactElement } from 'react';
import { CHAPTERS, type ChapterId } from '../../catalog/chapters.ts';

const TERMS: readonly (readonly [term: string, taughtIn: ChapterId, meaning: string])[] = [
  [
    'ABA problem',
    'guards',
    'A value changes and then changes back, so a check that compares values misses both changes.',
  ],
  ['Abstained', 'stale', 'The agent saw nothing to take, and did nothing.'],
  [
    'Action',
    'cycle',
    'A tool call that the application allows and runs. In a ReAct trace, the model’s request for one.',
  ],
  ['Atomic', 'stale', 'Done as one operation, so that nothing can come between its parts.'],
  [
    'Canceled',
    'stale',
    'A guard or a gate refused, and nothing was written. The refusal was needless if the take would have worked.',
  ],
  ['Compaction', 'react', 'Replacing old cycles with a summary, so that the rest fits the context window.'],
  [
    'Compare-and-swap',
    'stale',
    'Write a new value only if the old one is still there, in one atomic operation. A revision check works this way.',
  ],
  ['Completed', 'stale', 'The take ran, and the bin had a notebook.'],
  ['Context', 'react', 'The text that a model reads. It is all that the model knows of the run.'],
  ['Contract', 'guards', 'What a tool needs from its caller, what it checks, and when it refuses.'],
  ['Cycle', 'cycle', 'One trip round the loop: observe, decide, act. ReAct’s settings call it an iteration.'],
  [
    'Decision',
    'cycle',
    'What the model proposes to do next. It changes nothing until the application acts on it.',
  ],
  ['Episode', 'cost', 'One run of the agent, in a new world of bins.'],
  ['Executor', 'stale', 'The part of the application that changes the world. The guard belongs here.'],
  [
    'Gate',
    'cycle',
    'A check that a call is allowed, made before it runs. Unlike a guard, it does not ask whether the world has changed.',
  ],
  ['Guard', 'guards', 'A check that the executor makes atomically with a write.'],
  ['Hazard', 'guards', 'A way in which a bad order of events can do harm.'],
  [
    'Idempotency key',
    'guards',
    'A name that goes with every try of one request, so that a repeat gets the first answer and has no second effect.',
  ],
  [
    'Interval',
    'planact',
    'A confidence interval: the range in which the true rate probably lies, given a sample of runs.',
  ],
  ['Invalid', 'stale', 'The take ran, and the bin was empty. It stands for any harmful write.'],
  ['Lease', 'guards', 'A lock that runs out after a set time, even if its holder is still working.'],
  [
    'Lost update',
    'stale',
    'One writer saves a copy that it read earlier, and so erases what another wrote in between.',
  ],
  ['MCP', 'react', 'The Model Context Protocol: a standard way to offer tools to any agent.'],
  [
    'Observation',
    'stale',
    'What a tool told the agent about the world. It was true at the moment of the look.',
  ],
  [
    'Optimistic concurrency',
    'stale',
    'Work without a lock, and have the write refused if anything changed meanwhile. We call it a revision check.',
  ],
  ['PlanAct', 'planact', 'Writing a plan first, and then carrying it out in order.'],
  ['Policy', 'stale', 'The rule by which an agent decides.'],
  [
    'Precondition',
    'guards',
    'A guard that checks the one fact that the write needs, such as “this bin has a notebook”.',
  ],
  ['Race condition', 'stale', 'A bug in which the result depends on who gets there first.'],
  ['ReAct', 'react', 'A loop in which the model thinks, calls a tool, reads the result, and decides again.'],
  ['Revision', 'stale', 'A counter that goes up with every change, even one that is later undone.'],
  ['Schedule', 'guards', 'The order in which the agent and another worker get their turns.'],
  ['Scratchpad', 'react', 'The transcript of a run so far. The model is sent all of it in every cycle.'],
  [
    'Scripted model',
    'stale',
    'A few fixed rules that stand in for a language model. It tells you nothing about real ones.',
  ],
  ['Stale', 'stale', 'Remembered, but no longer true. On this site it is always amber.'],
  ['Step', 'stale', 'One line of a run, as a figure plays it. Pressing Next moves on by one step.'],
  ['Take', 'stale', 'The agent’s write: it removes one notebook from a bin.'],
  [
    'TOCTOU',
    'stale',
    'Time of check to time of use: a race in which the world changes between checking a fact and acting on it.',
  ],
  ['Window', 'stale', 'The time from a look to the action that relies on it.'],
  [
    'Write skew',
    'guards',
    'Two writers read the same facts and each changes a different one. Each keeps a rule, and together they break it.',
  ],
];

/** Rendered when the page is built. Each term links to the chapter that teaches it. */
export function Glossary(): ReactElement {
  return (
    <dl className="glossary">
      {TERMS.map(([term, chapter, meaning]) => (
        <div key={term}>
          <dt>
            <a href={CHAPTERS[chapter].page}>{term}</a>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
