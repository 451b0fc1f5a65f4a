// npm install @openai/agents zod
import { Agent, tool } from '@openai/agents';
import { z } from 'zod';

interface Tools {
  read(name: string): unknown;
  write(name: string, text: string, version: string): unknown;
}

// const agent = makeAgent('MODEL', tools);
export function makeAgent(model: string, tools: Tools) {
  const read = tool({
    name: 'read',
    description: "Read a document's text and version. The text is null if it does not exist.",
    parameters: z.object({ name: z.string() }),
    execute: ({ name }) => tools.read(name),
  });
  const write = tool({
    name: 'write',
    description: "Replace a document's whole text. Pass the version that you read it at.",
    parameters: z.object({ name: z.string(), text: z.string(), version: z.string() }),
    execute: ({ name, text, version }) => tools.write(name, text, version),
  });
  return new Agent({ name: 'Assistant', model, tools: [read, write] });
}
