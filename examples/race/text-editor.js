// mcp-text-editor. Each write appends a line, and carries the hash of the file as it was read.
import { writeFileSync } from 'node:fs';

/** A reply is JSON, under the file's path. */
const partOf = (reply) => Object.values(JSON.parse(reply))[0];

export default {
  setup: (folder) => writeFileSync(`${folder}/list.txt`, 'milk\n'),
  server: () => ({ command: 'mcp-text-editor' }),
  read: (folder) => ({
    tool: 'get_text_file_contents',
    args: { files: [{ file_path: `${folder}/list.txt`, ranges: [{ start: 1 }] }] },
  }),
  write(folder, seen, mark) {
    const { file_hash, ranges } = partOf(seen);
    const last = ranges[0].total_lines;
    const patches = [{ line_start: last + 1, line_end: last, contents: `${mark}\n` }];
    return { tool: 'edit_text_file_contents', args: { files: [{ path: `${folder}/list.txt`, file_hash, patches }] } };
  },
  saved: (reply) => partOf(reply).result === 'ok',
};
