export default async function settle({ pay, send_receipt, save, load }, { invoices }) {
  for (const invoice of invoices) {
    await pay({ invoice, key: `invoice-${invoice}` });
    if ((await load({ name: `sent-${invoice}` })).value) continue;
    await save({ name: `sent-${invoice}`, value: true });
    await send_receipt({ invoice });
  }
}
