// mcp-text-editor. Each write replaces the text, and carries the hash of the file as it was read.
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
    const [{ content, end_line, range_hash }] = ranges;
    const patches = [{ line_start: 1, line_end: end_line, range_hash, contents: `${content}${mark}\n` }];
    return { tool: 'edit_text_file_contents', args: { files: [{ path: `${folder}/list.txt`, file_hash, patches }] } };
  },
  saved: (reply) => partOf(reply).result === 'ok',
};
