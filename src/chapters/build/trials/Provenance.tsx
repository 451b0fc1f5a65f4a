import type { ReactElement } from 'react';
import prompt from '../../../../examples/smollm3/prompt.txt?raw';
import type { Series } from '../../../catalog/build/model-trials.figure.ts';
import { InlineCode } from '../../../ui/GetCommand.tsx';

/** What a reader needs to trust the recorded runs, or to repeat them. */
export function Provenance({ series: { challenge, model, trials } }: { series: Series }): ReactElement {
  return (
    <details className="provenance small">
      <summary>How these were recorded</summary>
      <div className="stack tight" data-passing>
        <p>
          The model is Hugging Face’s SmolLM3-3B, revision fcdab60, at 8 bits on Ollama 0.24.0, with a chat
          template that was written for this project, and its long thinking off. This command ran once, and
          every trial is shown.
        </p>
        <p>
          <InlineCode>{`observe-decide-act try ${challenge} --url http://localhost:11434/v1 --model ${model} --trials ${trials} --system prompt.txt --field temperature=0.3 --field max_tokens=300`}</InlineCode>
        </p>
        <p>{`The system prompt was: “${prompt.trim()}”`}</p>
        <p>
          The prompt and the server were set up first, in ten trials that are not counted, so that calm trials
          would work. <code>examples/smollm3/README.md</code> lists those.
        </p>
      </div>
    </details>
  );
}
