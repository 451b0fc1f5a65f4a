export default async function settle(tools, { invoices }) {
  const { pay, send_receipt, save, load } = tools;
  for (const invoice of invoices) {
    // After a crash, skip what is done.
    const { value: done } = await load({ name: `done-${invoice}` });
    if (done) continue;
    await pay({ invoice, key: crypto.randomUUID() });
    await send_receipt({ invoice });
    await save({ name: `done-${invoice}`, value: true });
  }
}
