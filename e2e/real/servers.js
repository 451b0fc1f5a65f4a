// Real model servers on loopback. They and the model are fetched into .cache/real on first use.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, openSync, renameSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pythonWith } from '../../tooling/python.js';
import { listen } from '../../tooling/static-server.js';

export const MODEL = 'SmolLM3-3B';
const REVISION = 'fcdab600285a1a9288ed2b08a38e2499bb9cca79';
const CACHE = path.resolve('.cache/real');
const WEIGHTS = path.join(CACHE, 'smollm3.gguf');
const THREADS = '1';

export const python = () => pythonWith('e2e/real/requirements.txt');

function program(name, condaPackage) {
  const prefix = path.join(CACHE, name);
  const file = path.join(prefix, 'bin', name);
  if (existsSync(file)) return file;
  try {
    execFileSync('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', condaPackage], {
      stdio: 'inherit',
    });
  } catch (cause) {
    throw new Error(`micromamba must be on the PATH, to install ${condaPackage} from conda-forge.`, {
      cause,
    });
  }
  return file;
}

function fetchWeights() {
  if (existsSync(WEIGHTS)) return;
  mkdirSync(CACHE, { recursive: true });
  const args = ['e2e/real/convert.py', `HuggingFaceTB/${MODEL}`, REVISION, `${WEIGHTS}.part`];
  execFileSync(python(), args, { stdio: 'inherit' });
  renameSync(`${WEIGHTS}.part`, WEIGHTS);
}

async function freeHost() {
  const { url, close } = await listen(() => undefined);
  await close();
  return new URL(url).host;
}

async function start(file, args, health, env) {
  const log = `${path.join(CACHE, path.basename(file))}.log`;
  const server = spawn(file, args, { env, stdio: ['ignore', 'ignore', openSync(log, 'w')] });
  const exited = once(server, 'exit');
  while (!(await fetch(health).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || server.signalCode)
      throw new Error(`The server did not start. See ${log}.`);
    await pause(500);
  }
  return { url: `${new URL(health).origin}/v1`, stop: () => server.kill() && exited };
}

export async function llamaCpp(key) {
  fetchWeights();
  const host = await freeHost();
  const [address, port] = host.split(':');
  const model = [
    '-m',
    WEIGHTS,
    '--jinja',
    '--chat-template-file',
    'e2e/real/smollm3.jinja',
    '-c',
    '4096',
    '-np',
    '1',
  ];
  const args = [...model, '-t', THREADS, '--host', address, '--port', port, '--api-key', key];
  return start(program('llama-server', 'llama.cpp=9222=cpu*'), args, `http://${host}/health`, {
    ...process.env,
    MKL_NUM_THREADS: THREADS,
  });
}

/** conda-forge builds it for each kind of processor, so it is the faster of the two. */
export async function ollama() {
  fetchWeights();
  const [file, host] = [program('ollama', 'ollama=0.24.0=cpu*'), await freeHost()];
  const env = {
    ...process.env,
    HOME: CACHE,
    OLLAMA_MODELS: path.join(CACHE, '.ollama/models'),
    OLLAMA_HOST: host,
    OLLAMA_NO_CLOUD: '1',
    OLLAMA_CONTEXT_LENGTH: '4096',
  };
  const server = await start(file, ['serve'], `http://${host}/`, env);
  try {
    copyFileSync('e2e/real/Modelfile', path.join(CACHE, 'Modelfile'));
    execFileSync(file, ['create', MODEL], { cwd: CACHE, env, stdio: 'pipe' });
  } catch (error) {
    await server.stop();
    throw error;
  }
  return server;
}
