// mcp-server-sqlite. Each write sets the row only if it still holds what was read.
import probe, { bodyIn, update } from './sqlite-set.js';

export default {
  ...probe,
  write: (folder, seen, mark) => update(`body = '${bodyIn(seen)} ${mark}' WHERE body = '${bodyIn(seen)}'`),
};
