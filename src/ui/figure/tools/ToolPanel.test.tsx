import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import inspector from '../../../chapters/stale/inspector.view.tsx';
import { renderFigures } from '../../../testing/figures.tsx';

const SLOW = { timeout: 20_000 };

test('“Link copied” goes at the next step, which that link does not hold', async () => {
  const user = userEvent.setup();
  const figure = renderFigures([inspector])[0]!;
  await user.click(figure.getByRole('button', { name: 'Copy link' }));
  await figure.findByText('Link copied.', {}, SLOW);
  await user.click(figure.getByRole('button', { name: 'Next' }));
  expect(figure.queryByText('Link copied.')).toBeNull();
});

test('no link is copied for what a link cannot carry', async () => {
  const user = userEvent.setup();
  await navigator.clipboard.writeText('as it was');
  const figure = renderFigures([{ ...inspector, figure: { ...inspector.figure, holdsOwn: () => true } }])[0]!;
  await user.click(figure.getByRole('button', { name: 'Copy link' }));
  await figure.findByText(/^No link can carry/, {}, SLOW);
  expect(await navigator.clipboard.readText()).toBe('as it was');
});
