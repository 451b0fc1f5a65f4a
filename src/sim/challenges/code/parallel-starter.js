export default async function add_item(tools, { item }) {
  const { read_list, write_list, lock, unlock } = tools;
  const { items } = await read_list();
  if (items.includes(item)) return;
  // Only one copy may write at a time.
  await lock();
  await write_list({ items: [...items, item] });
  await unlock();
}
