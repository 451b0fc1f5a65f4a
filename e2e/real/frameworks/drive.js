// As drive.py, for the TypeScript recipes.
import { makeTools } from './after.ts';

const TASK = 'Add tea and jam to the list.';
const [framework, folder] = process.argv.slice(2);
const tools = makeTools(folder);

if (framework === 'langgraph') {
  const agent = (await import('./with-langgraph.ts')).makeAgent('openai:scripted', tools);
  const thread = { configurable: { thread_id: '1' } };
  await agent.invoke({ messages: [{ role: 'user', content: TASK }] }, thread);
  for await (const { values, config } of agent.graph.getStateHistory(thread))
    if (values.messages.length === 3) {
      await agent.invoke(null, config);
      break;
    }
} else {
  const { run } = await import('@openai/agents');
  const agent = (await import('./with-openai-agents.ts')).makeAgent('scripted', tools);
  await run(agent, (await run(agent, TASK)).history.slice(0, 3));
}
