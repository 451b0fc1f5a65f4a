// The official filesystem server. Each write replaces the whole file with what was read, plus a line.
import { writeFileSync } from 'node:fs';

export default {
  setup: (folder) => writeFileSync(`${folder}/list.txt`, 'milk\n'),
  server: (folder) => ({ command: 'mcp-server-filesystem', args: [folder] }),
  read: (folder) => ({ tool: 'read_text_file', args: { path: `${folder}/list.txt` } }),
  write: (folder, seen, mark) => ({
    tool: 'write_file',
    args: { path: `${folder}/list.txt`, content: `${seen}${mark}\n` },
  }),
};
