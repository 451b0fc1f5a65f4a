// The official memory server. Each write adds one observation to an entity.
import { writeFileSync } from 'node:fs';

const list = { type: 'entity', name: 'list', entityType: 'note', observations: ['milk'] };

export default {
  setup: (folder) => writeFileSync(`${folder}/memory.jsonl`, `${JSON.stringify(list)}\n`),
  server: (folder) => ({ command: 'mcp-server-memory', env: { MEMORY_FILE_PATH: `${folder}/memory.jsonl` } }),
  read: () => ({ tool: 'read_graph' }),
  write: (folder, seen, mark) => ({
    tool: 'add_observations',
    args: { observations: [{ entityName: 'list', contents: [mark] }] },
  }),
};
