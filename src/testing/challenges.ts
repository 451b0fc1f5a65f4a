import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { checkAgent, type CheckOptions } from '../sim/challenges/check.ts';
import { functionAgent } from '../sim/challenges/function-agent.ts';
import { CHALLENGES, GRADED_IDS, type ChallengeId } from '../sim/challenges/worlds/index.ts';
import { cli, scratchFolder } from './cli.ts';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Agents are written as students write them.
export type Agent = (tools: any, input?: any) => unknown;

export const codeOf = (name: string) => readFileSync(`src/sim/challenges/code/${name}`, 'utf8');

export async function shipped(id: ChallengeId, kind: 'starter' | 'solution'): Promise<Agent> {
  if (kind === 'solution' && GRADED_IDS.some((graded) => graded === id))
    return (await import(`./solutions/${id}.js`)).default;
  return (await import(`../sim/challenges/code/${id}-${kind}.js`)).default;
}

export const check = (id: ChallengeId, agent: Agent, options?: CheckOptions) =>
  checkAgent(CHALLENGES[id], functionAgent(agent), options);

/** Writes a file in a folder that lasts for one test, and gives its path. */
export function fileOf(name: string, text: string | Uint8Array, folder = scratchFolder()) {
  writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

/** What `check --json` prints, with its exit status. */
export async function checked(...args: string[]) {
  const { code, stdout } = await cli(['check', '--json', ...args]);
  return { code, ...JSON.parse(stdout) };
}
