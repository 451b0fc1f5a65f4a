export default async function agent({ get_order, ask, pay }) {
  const { amount } = await get_order();
  const { approved } = await ask({ amount });
  if (!approved) return;
  while (true) {
    // People are slow to answer, so get the latest revision.
    const { revision } = await get_order();
    const result = await pay({ if_revision: revision });
    if (result.ok) return;
  }
}
