import type { AddCommand } from '../command.ts';
import { CHALLENGE_HELP, loadChallenge } from './load.ts';
import { between } from './search.ts';

export const mcp: AddCommand = (program, { err }) =>
  program
    .command('mcp')
    .description(
      'serve a challenge to any agent, with the other worker moving once, as an MCP server on stdio',
    )
    .argument('<CHALLENGE>', CHALLENGE_HELP)
    .requiredOption('--out <FILE>', 'the run and its verdict so far; a new trial takes a new file')
    .option(
      '--trial <N>',
      'the trial’s number (default: that of FILE, or 1): refund loses the reply in an odd one, and the request in an even one',
      between(1, 1000, true),
    )
    .action(async (name: string, options: { out: string; trial?: number }) => {
      const challenge = await loadChallenge(name);
      // No other command should wait for the SDK to load.
      const { serveChallenge } = await import('./mcp-server.ts');
      const file = serveChallenge(challenge, options.out, options.trial);
      err(
        `Serving ${challenge.id} to an MCP client, and keeping the run in ${file}\nTell the agent: ${challenge.task}\n`,
      );
    });
