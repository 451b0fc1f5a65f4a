import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { syntaxError } from '../../interpreters/failures.ts';
import type { RunRecord } from '../../sim/challenges/record.ts';
import { ErrorOutput } from './ErrorOutput.tsx';

test('a syntax error marks its own character, so that no wrapping can part the two', () => {
  const { stderr } = syntaxError('x = "é😀" ? 1', 'invalid syntax', 1, 10);
  const run = { timeline: [{ kind: 'end', stderr }] } as unknown as RunRecord;
  const { container } = render(<ErrorOutput run={run} />);
  expect([container.textContent, container.querySelector('mark')?.textContent]).toEqual([
    'x = "é😀" ? 1',
    '?',
  ]);
});
