// mcp-server-sqlite. Each write has the database append a word.
import probe, { update } from './sqlite-set.js';

export default { ...probe, write: (folder, seen, mark) => update(`body = body || ' ${mark}'`) };
