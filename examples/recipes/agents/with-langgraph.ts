// npm install langchain @langchain/core @langchain/langgraph @langchain/openai zod
import { MemorySaver } from '@langchain/langgraph';
import { createAgent, tool } from 'langchain';
import { z } from 'zod';

interface Tools {
  read(name: string): unknown;
  write(name: string, text: string, version: string): unknown;
}

// const agent = makeAgent('openai:MODEL', tools);
export function makeAgent(model: string, tools: Tools) {
  const read = tool(({ name }) => tools.read(name), {
    name: 'read',
    description: "Read a document's text and version. The text is null if it does not exist.",
    schema: z.object({ name: z.string() }),
  });
  const write = tool(({ name, text, version }) => tools.write(name, text, version), {
    name: 'write',
    description: "Replace a document's whole text. Pass the version that you read it at.",
    schema: z.object({ name: z.string(), text: z.string(), version: z.string() }),
  });
  return createAgent({ model, tools: [read, write], checkpointer: new MemorySaver() });
}
