import { itemAt } from '../../sim/lists.ts';
import { play, SCENARIOS } from '../../sim/react/scripted/scenarios.ts';
import { defineFigure } from '../figure.ts';
import { result } from '../result.ts';
import { choice } from '../setting.ts';

const API_NAMES = { openai: 'OpenAI Chat', anthropic: 'Anthropic Messages' };

/** The first turn of a real run, each part as prompt text and as an API would carry it. */
export function firstTurn(
  api: keyof typeof API_NAMES,
): Record<'part' | 'actor' | 'text' | 'native', string>[] {
  const scenario = SCENARIOS['multi-hop']();
  const steps = play(scenario).trace.slice(1, 4);
  const [thought, result] = [0, 2].map((index) => JSON.stringify(itemAt(steps, index).detail));
  const { tool, args } = itemAt(steps, 1);
  const input = JSON.stringify({ [itemAt(scenario.tools, 0).argument]: args });
  const native = {
    openai: [
      `{"role": "assistant",\n "content": ${thought},`,
      ` "tool_calls": [{"id": "c1", "type": "function",\n  "function": {"name": "${tool}",\n   "arguments": ${JSON.stringify(input)}}}]}`,
      `{"role": "tool", "tool_call_id": "c1",\n "content": ${result}}`,
    ],
    anthropic: [
      `{"role": "assistant", "content": [\n {"type": "text", "text": ${thought}},`,
      ` {"type": "tool_use", "id": "c1",\n  "name": "${tool}",\n  "input": ${input}}]}`,
      `{"role": "user", "content": [\n {"type": "tool_result", "tool_use_id": "c1",\n  "content": ${result}}]}`,
    ],
  }[api];
  return steps.map(({ title, actor, content }, index) => ({
    part: title,
    actor,
    text: content,
    native: itemAt(native, index),
  }));
}

const settings = { api: choice('API', API_NAMES, 'openai') };

export default defineFigure({
  id: 'react-native',
  chapter: 'react',
  title: 'One cycle, as text and as a native tool call',
  summary:
    'A thought, an action and an observation, as lines of a prompt and as the messages of a model’s API.',
  caption: 'The first cycle of the age-gap run, written both ways.',
  height: 930,
  settings,
  results: { turn: result(settings, ({ api }) => firstTurn(api)) },
  rows: (_, { turn }) => turn,
});
