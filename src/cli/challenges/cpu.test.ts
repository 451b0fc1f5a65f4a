import { expect, onTestFinished, test, vi } from 'vitest';
import { afterAwake } from '../../interpreters/awake.ts';
import { interpreted, PROGRAMS } from '../../testing/interpreters.ts';
import { withCpuLimit } from './cpu.ts';

/** Uses no CPU time, as when the process is paused. */
const pause = (milliseconds: number) =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

test('a pause is not held against a program', async () => {
  // A real pause stops the compiler's threads too.
  const usage = vi.spyOn(process, 'cpuUsage').mockReturnValue({ user: 0, system: 0 });
  onTestFinished(() => usage.mockRestore());
  let pauses = 1;
  expect(await withCpuLimit(0.5, async (guard) => guard(() => pauses-- > 0 && pause(2000)))).toBe(true);
  expect(pauses).toBeLessThan(0);
});

test('nor against a command', async () => {
  const stalled = vi.fn();
  const rest = afterAwake(0.5, stalled);
  pause(600);
  await new Promise((resolve) => setTimeout(resolve));
  rest();
  expect(stalled).not.toHaveBeenCalled();
});

test('work that takes no steps is stopped, and the interpreter serves the next program', async () => {
  const check = (body: string) =>
    withCpuLimit(0.5, (guard) => interpreted('python', 'on-call', PROGRAMS.python(body), { guard }));
  expect((await check('sum(range(10**15))')).reason).toMatch(/computed for too long/);
  expect((await interpreted('python', 'on-call', 'print(1 + 1)')).notes).toEqual(['2']);
});
