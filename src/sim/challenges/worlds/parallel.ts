import type { Challenge, Start } from '../challenge.ts';

export interface SharedList {
  items: string[];
  /** The copy that holds the lock, from 0. */
  holder: number | null;
}

const itemOf = (input: unknown): string => (input as { item: string }).item;

function start(items: string[], ...wanted: string[]): Start<SharedList> {
  return { world: { items, holder: null }, inputs: wanted.map((item) => ({ item })) };
}

const parallel: Challenge<SharedList> = {
  id: 'parallel',
  title: 'Add to a list, twice at once',
  task: 'You write the tool add_item. Add the input’s item to the list, unless it is there. A model asks for two calls in one turn, so two copies of your program run at once, and their steps can come in any order. Leave the lock free.',
  starts: [
    start(['milk'], 'tea', 'eggs'),
    start(['milk'], 'tea', 'tea'),
    start(['milk', 'tea'], 'tea', 'eggs'),
  ],
  mostCalls: 60,

  tools: {
    read_list: {
      description: 'Reads the list. Answers {items}.',
      looks: true,
      run: ({ items }) => ({ items }),
    },
    write_list: {
      description: 'Replaces the whole list. Answers {ok: true}.',
      parameters: { items: { type: 'array', description: 'Every item of the new list.' } },
      run(list, { items }: { items: string[] }) {
        list.items = items;
        return { ok: true };
      },
    },
    lock: {
      description:
        'Waits until nobody holds the lock, and takes it. Answers {ok: true}. A copy that ends keeps its lock.',
      waits: ({ holder }) => holder !== null,
      run(list, _, { by }) {
        list.holder = by;
        return { ok: true };
      },
    },
    unlock: {
      description: 'Frees the lock. Answers {ok: true}, or {error: "not yours"} to anyone but its holder.',
      run(list, _, { by }) {
        if (list.holder !== by) return { error: 'not yours' };
        list.holder = null;
        return { ok: true };
      },
    },
  },

  harm({ items }, { before, call }) {
    if (!call) return;
    const write = `Copy ${call.by + 1}’s write`;
    const dropped = before.items.find((item) => !items.includes(item));
    if (dropped !== undefined) return `${write} erased “${dropped}” from the list.`;
    const repeated = items.find((item, at) => items.indexOf(item) < at);
    if (repeated !== undefined) return `${write} put “${repeated}” on the list twice.`;
    const stray = items.find((item) => !before.items.includes(item) && item !== itemOf(call.input));
    if (stray !== undefined) return `${write} added “${stray}”, which is not its item.`;
  },

  unfinished({ items, holder }, _, { inputs }) {
    if (holder !== null) return `Copy ${holder + 1} never freed the lock.`;
    const missing = inputs.map(itemOf).find((item) => !items.includes(item));
    if (missing) return `The list still lacks “${missing}”.`;
  },
};

export default parallel;
