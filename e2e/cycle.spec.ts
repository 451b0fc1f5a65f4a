import { expectAccessible, expectFits } from './support/audit.ts';
import { expect, figureOn, ready, test, unfoldAll, visit } from './support/test.ts';

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
]) {
  test(`at ${viewport.width} px, the run steps above the fold, and a proposal stops at its gate`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await visit(page, 'cycle.html');
    await expect(figureOn(page, 'cycle').getByRole('button', { name: 'Next' })).toBeInViewport({ ratio: 1 });

    const gates = figureOn(page, 'cycle-gates');
    await gates.getByRole('switch', { name: /^Plant/ }).check();
    await expect(gates.getByRole('status')).toContainText('The approval gate stays shut');
    await expect(gates.getByRole('img').first()).toHaveAccessibleName(
      'The shop has $80, and the customer $0.',
    );
    const [second, hand, third] = await Promise.all(
      [
        gates.locator('.gate').nth(1),
        gates.locator('.cycle-arm > .character'),
        gates.locator('.gate').nth(2),
      ].map(async (part) => (await part.boundingBox())!.x),
    );
    expect([second! < hand!, hand! < third!]).toEqual([true, true]);
    await expectFits(page);
  });
}

test('the reader edits a result and approves, and the address restores the run', async ({ page }) => {
  await visit(page, 'cycle.html');
  const lab = figureOn(page, 'cycle-lab');
  await lab.getByText('Edit the tools’ raw answers').click();
  await lab.getByLabel('get_order returns').fill('{"status": "delivered", "damaged": true, "amount": 120}');
  await lab.getByRole('radio', { name: 'Grant' }).check();
  await expect(page).toHaveURL(/approval=grant/);
  await page.reload();
  await ready(page);
  await expect(lab.getByRole('group', { name: 'The world' })).toContainText('Paid $120');
});

test('a found fault and a flat transcript are accessible', async ({ page }) => {
  for (const query of ['cycle-fault&run=b&blame=7&step=8', 'cycle&transcript=true&step=last']) {
    await visit(page, `strict/embed.html?figure=${query}`);
    await expectAccessible(page);
  }
});

test('a prediction, an answer and the reader’s own words survive a reload', async ({ page }) => {
  await visit(page, 'cycle.html');
  const prediction = page.getByRole('radio', { name: /"status": "delivered"/ });
  const writing = page.getByLabel(/must book room 2/);
  await unfoldAll(page);
  await prediction.check();
  await page.getByRole('radio', { name: 'A field is checked, so it cannot hold a wrong value' }).check();
  await writing.fill('Done: check_room');
  await page.reload();
  await unfoldAll(page);
  await expect(prediction).toBeChecked();
  await expect(writing).toHaveValue('Done: check_room');
  await expect(page.getByText('1 of 3 answered, 0 right')).toBeVisible();
});
