import type { Tool } from '@modelcontextprotocol/client';
import { existsSync, writeFileSync } from 'node:fs';
import { name } from '../../../package.json';
import { toJson } from '../../formats/rows.ts';
import { InputError } from '../../sim/input-error.ts';
import { counted } from '../../sim/words.ts';
import { explainFailure, type Context } from '../command.ts';
import { Connection } from './connection.ts';
import { Fault, type HttpServer, type StdioServer } from './probe.ts';
import { stderrPart } from './report.ts';
import { hiding } from './secrets.ts';

interface Wanted {
  readonly file: string;
  /** A command and its arguments, or an address. */
  readonly command: readonly string[];
  /** The variables to pass on. */
  readonly env: readonly string[];
  readonly timeout: number;
}

interface Schema {
  readonly type?: unknown;
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
}

/** JSON leaves two of JavaScript's line ends as they are, and they would end a comment. */
const literal = (value: unknown): string => JSON.stringify(value).replace(/[\u2028\u2029]/g, ' ');
const key = (text: string): string => (/^[a-z_]\w*$/i.test(text) ? text : literal(text));

/** A value with each field that a schema requires, left blank. */
function blank({ type, items, properties, required }: Schema = {}): string {
  if (type === 'array') return `[${blank(items)}]`;
  if (type === 'number' || type === 'integer') return '0';
  if (type === 'boolean') return 'false';
  if (type !== 'object') return "''";
  const fields = (Array.isArray(required) ? required : []).map(
    (field) => `${key(field)}: ${blank(properties?.[field] ?? {})}`,
  );
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

function probeText(server: StdioServer | HttpServer, { file, env }: Wanted, tools: readonly Tool[]): string {
  const variables = env.map((variable) => `${key(variable)}: process.env[${literal(variable)}]`).join(', ');
  const headers = env.map((token) => ` Authorization: 'Bearer ' + process.env[${literal(token)}] `).join('');
  const [start, aim] =
    'url' in server
      ? [
          `url: ${literal(server.url)}, headers: {${headers}}`,
          'If this server cannot use `folder`, give it data that you can spare, and add --write-outside.',
        ]
      : [
          `command: ${literal(server.command)}, args: ${literal(server.args)}, env: {${variables && ` ${variables} `}}`,
          'Point the server at `folder`, in place of your real data.',
        ];
  const calls = tools.map(
    (tool) => `//   { tool: ${literal(tool.name)}, args: ${blank(tool.inputSchema as Schema)} }`,
  );
  return `// Fill in the four parts below, then run: ${name} race ${literal(file).slice(1, -1)}
// The server's tools, with the arguments that they require:
${calls.join('\n')}
import { writeFileSync } from 'node:fs';

export default {
  // 1. \`folder\` is new for each case, and is removed afterwards. Put in it whatever the read needs.
  setup: (folder) => writeFileSync(\`\${folder}/list.txt\`, 'milk\\n'),

  // 2. ${aim} It will get hundreds of writes.
  server: (folder) => ({ ${start} }),

  // 3. The call that shows the data, such as
  //    { tool: 'read_file', args: { path: \`\${folder}/list.txt\` } }
  read: (folder) => ({ tool: '', args: {} }),

  // 4. The call that adds \`mark\` and keeps the rest, as your model would send it. \`seen\` is the read's text.
  //    { tool: 'write_file', args: { path: \`\${folder}/list.txt\`, content: \`\${seen}\${mark}\\n\` } }
  write: (folder, seen, mark) => ({ tool: '', args: {} }),

  // If the server refuses a write in an ordinary reply, say how to tell:
  // saved: (reply) => !reply.includes('conflict'),
};
`;
}

function serverFor({ command: [command = '', ...args], env }: Wanted): StdioServer | HttpServer {
  const unset = env.find((variable) => process.env[variable] === undefined);
  if (unset !== undefined)
    throw new InputError('Give --env only the name of a variable that is set, as in --env API_KEY.');
  if (/^https?:/i.test(command) && URL.canParse(command)) {
    const [token, ...others] = env;
    if (args.length + others.length > 0)
      throw new InputError('An address takes no arguments, and only one --env, for its bearer token.');
    return { url: command, headers: { Authorization: token && `Bearer ${process.env[token]}` } };
  }
  return { command, args, env: Object.fromEntries(env.map((variable) => [variable, process.env[variable]])) };
}

/** Lists a server's tools, and writes a probe to fill in. It calls none of them. */
export async function initProbe(wanted: Wanted, { out, err }: Context): Promise<void> {
  const { file, timeout } = wanted;
  if (!/\.m?js$/.test(file)) throw new InputError(`The name ${file} must end in .mjs or .js.`);
  if (existsSync(file))
    throw new InputError(
      `${file} is already there, and was left as it is. Name another, as in “race --init second.mjs -- …”.`,
    );
  const server = serverFor(wanted);
  const hide = hiding(server);
  const connection = await Connection.open({ server, hide, timeout }).catch((fault: unknown) => {
    if (!(fault instanceof Fault)) throw fault;
    for (const part of stderrPart(fault.stderr)) err(`${part}\n\n`);
    throw new InputError(hide(fault.message));
  });
  await connection.close();
  const { tools } = connection;
  if (tools.length === 0) throw new InputError('The server lists no tools, so there is nothing to race.');
  for (const tool of tools)
    out(
      hide(
        `${tool.name}\n${`${tool.description ?? ''}\n${toJson(tool.inputSchema)}`.trim().replace(/^/gm, '    ')}\n\n`,
      ),
    );
  try {
    writeFileSync(file, probeText(server, wanted, tools), { flag: 'wx' });
  } catch (error) {
    explainFailure(error, `write ${file}`);
  }
  err(
    `Found ${counted(tools.length, 'tool')}, and wrote ${file}. Fill it in, then run: ${name} race ${file}\n`,
  );
}
