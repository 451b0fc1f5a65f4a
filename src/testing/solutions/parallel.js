export default async function add_item({ read_list, write_list, lock, unlock }, { item }) {
  await lock();
  const { items } = await read_list();
  if (!items.includes(item)) await write_list({ items: [...items, item] });
  await unlock();
}
