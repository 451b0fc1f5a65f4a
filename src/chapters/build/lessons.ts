import type { Language } from '../../interpreters/language.ts';
import type { PracticeId } from '../../sim/challenges/worlds/index.ts';
import { fileName } from './starters.ts';

const SOLUTIONS = import.meta.glob<string>('../../sim/challenges/code/*-solution.*', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export function solutionOf(id: PracticeId, language: Language): string {
  return SOLUTIONS[`../../sim/challenges/code/${fileName(`${id}-solution`, language)}`] ?? '';
}

interface Lesson {
  /** A question, then the idea, then nearly the answer. Code stands between backticks. */
  readonly hints: readonly [string, string, Readonly<Record<Language, string>>];
  /** Why the solution works. */
  readonly reason: string;
}

export const LESSONS: Record<PracticeId, Lesson> = {
  notebook: {
    hints: [
      'The look was true when it was made. What happens between the look and the take?',
      'A second look only moves the gap. Let the tool do the checking: pass the revision that you saw to `take`, as `if_revision`.',
      {
        js: 'A conflict means that nothing was taken. Put it all in a loop: look, choose, take, and return once `result.ok` is true.',
        python:
          'A conflict means that nothing was taken. Put it all under `while True:`. Look, choose, take, and return once `"ok" in result`.',
      },
    ],
    reason:
      'The tool compares the revision and takes in one step, so no move fits between the two. After a conflict the agent looks again, and chooses again.',
  },
  config: {
    hints: [
      'The second write has the right revision. Which read did its text come from?',
      'A revision vouches only for the text that was read with it. A new revision on old text gets past the guard.',
      {
        js: 'Move `read_file` and `replace` inside the loop, so that each try edits the text that it has just read.',
        python:
          'Move `read_file` and `re.sub` inside the loop, so that each try edits the text that it has just read.',
      },
    ],
    reason:
      'The text and its revision always come from the same read. So a write that is accepted was made from the file as it stands, with the other worker’s edits in it.',
  },
  refund: {
    hints: [
      'After the timeout, the order says that nothing is paid. Does that mean that nothing will be?',
      'No read can see a request that is still on its way. The service itself has to recognise a repeat.',
      {
        js: 'Make one `key` before the loop, with `crypto.randomUUID()`. Send that same key with every try.',
        python:
          'Make one `key` before the loop, with `str(uuid.uuid4())` after `import uuid`. Send that same key with every try.',
      },
    ],
    reason:
      'Every try carries the same idempotency key, and the service pays once for each key. It no longer matters which tries arrive, or when.',
  },
  'on-call': {
    hints: [
      'A’s record never changed, so the guard let the write through. Whose record did the decision rest on?',
      'A guard must cover all that the decision read, and not only what the write changes.',
      {
        js: 'Send the revision that covers both people: `if_revision: rota.revision`.',
        python: 'Send the revision that covers both people: `if_revision=rota["revision"]`.',
      },
    ],
    reason:
      'The whole list’s revision rises when B changes too. So the write is refused whenever the reason for it may have gone, and the agent decides again.',
  },
  seats: {
    hints: [
      'One of the two bookings failed. Whose is that seat now?',
      '`release` asks no questions. Undo only what you really did.',
      {
        js: 'Release the left seat only if `first.ok`, and the right one only if `second.ok`.',
        python: 'Release the left seat only if `"ok" in first`, and the right one only if `"ok" in second`.',
      },
    ],
    reason:
      'No tool books two seats at once, so the plan can fail halfway. The agent undoes just the half that went through, and plans again from a new list.',
  },
};
