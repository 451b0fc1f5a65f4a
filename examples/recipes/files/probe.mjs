// TOOLS names the file to race: before.py, after.py, before.ts or after.ts.
const [recipe, language] = (process.env.TOOLS ?? 'after.py').split('.');
const [command, ...start] =
  language === 'py' ? ['python', 'mcp_server.py'] : ['node', '--import', 'tsx', 'mcp-server.ts'];
const cwd = import.meta.dirname;

export default {
  server: (folder) => ({ command, args: [...start, folder, recipe], cwd }),
  read: () => ({ tool: 'read', args: { name: 'list' } }),
  write(folder, seen, mark) {
    const { text, version = '' } = JSON.parse(seen);
    return { tool: 'write', args: { name: 'list', text: `${text ?? ''}${mark}\n`, version } };
  },
  saved: (reply) => JSON.parse(reply).saved,
};
