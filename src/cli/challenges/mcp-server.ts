import { CLIENT_INFO_META_KEY, Server, type Implementation, type Tool } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { name, version } from '../../../package.json';
import { typedAs } from '../../models/wire.ts';
import type { Challenge } from '../../sim/challenges/challenge.ts';
import { briefingOf } from '../../sim/challenges/tools.ts';
import { openTrialFile, type TrialFile } from './trial-file.ts';

/** The SDK's plain server, since its other one would refuse a bad call itself, and the run would not hold it. */
export function challengeServer(challenge: Challenge, file: TrialFile): Server {
  const { task, tools } = briefingOf(challenge);
  const server = new Server({ name, version }, { capabilities: { tools: {} }, instructions: task });
  server.setRequestHandler('tools/list', () => ({
    tools: tools.map((tool) => ({
      ...(tool as unknown as Tool),
      annotations: {
        readOnlyHint: challenge.tools[tool.name]?.looks === true,
        // The world is only simulated. A client may take a missing hint for true, and cancel the call.
        destructiveHint: false,
        openWorldHint: false,
      },
    })),
  }));
  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    // Since the protocol of 2026, a client names itself in each request.
    const named = (mcpReq.envelope as Record<string, Implementation> | undefined)?.[CLIENT_INFO_META_KEY];
    const agent = (named ?? server.getClientVersion())?.name ?? 'an MCP client';
    const args = typedAs(
      tools.find((tool) => tool.name === params.name),
      params.arguments ?? {},
    );
    const result = await file.play({ kind: 'call', tool: params.name, args }, agent);
    // No isError, or the framework would make the very retry that is being measured.
    return { content: [{ type: 'text', text: JSON.stringify(result) }] };
  });
  return server;
}

/** Serves until standard input closes. Returns where the run is kept. */
export function serveChallenge(challenge: Challenge, out: string, trial: number | undefined): string {
  const file = openTrialFile(challenge, out, trial);
  serveStdio(() => challengeServer(challenge, file));
  return file.path;
}
