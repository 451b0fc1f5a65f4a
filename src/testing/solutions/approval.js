export default async function agent({ get_order, ask, pay }) {
  while (true) {
    const { amount, revision } = await get_order();
    if (!(await ask({ amount })).approved) return;
    if ((await pay({ if_revision: revision })).ok) return;
  }
}
