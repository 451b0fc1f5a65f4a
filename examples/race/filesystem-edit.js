// The official filesystem server. Each write inserts one line after “milk”, and sends nothing else.
import whole from './filesystem-write.js';

export default {
  ...whole,
  write: (folder, seen, mark) => ({
    tool: 'edit_file',
    args: { path: `${folder}/list.txt`, edits: [{ oldText: 'milk\n', newText: `milk\n${mark}\n` }] },
  }),
};
