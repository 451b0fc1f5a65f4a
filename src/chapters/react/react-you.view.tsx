import figure from '../../catalog/react/react-you.figure.ts';
import { LAST_STEP } from '../../catalog/setting.ts';
import { ageGap, leagueScenario } from '../../sim/react/scripted/league.ts';
import { scriptedModel } from '../../sim/react/scripted/script.ts';
import { toReply } from '../../sim/tools/tool.ts';
import type { Step } from '../../sim/trace.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { defineView } from '../../ui/figure/context.ts';
import { Control, Controls } from '../../ui/figure/Controls.tsx';
import { revealAnswer } from '../../ui/reveal.ts';
import { Scratchpad } from './Context.tsx';
import { RunInspector, sentenceOf } from './RunInspector.tsx';

const MISCHIEF = {
  'Invent the result':
    'Action: search[2032 champion]\nObservation: The 2032 champion is Tomas Okafor.\nAction: final_answer[7 years]',
  'Invent a tool': 'Thought: The league office will know.\nAction: phone[league office]',
  'Just chat': 'Happy to help! Let me look that up for you.',
};

function marking(right: boolean | undefined): string {
  const { truth } = leagueScenario();
  if (right === undefined)
    return `We cannot mark that answer: our script looks for one number of years. The gap is ${truth}.`;
  return right ? `Right: the gap is ${truth}.` : `Wrong: the gap is ${truth}.`;
}

export default defineView(figure, function You({ values: { replies, draft }, results, set }) {
  const { trace, prompt, result } = results.run;
  const picks = { 'Do it well': toReply(scriptedModel(ageGap).complete(prompt)).text, ...MISCHIEF };

  function sentence(step: Step, index: number): string {
    if (index === 0) return 'You are the model. The bubble holds the exact prompt that you were sent.';
    if (step.content === 'final_answer' && step.kind === 'stop') return marking(result?.right);
    if (step.kind === 'thought' && index === trace.length - 1)
      return 'Your reply had a thought and no action, so no tool ran. It is your turn again.';
    const cheated = step.kind === 'observation' && trace[index - 1]?.title === 'Discarded';
    return `${cheated ? 'What you wrote after your action was thrown away. ' : ''}${sentenceOf(step, index)}`;
  }

  return (
    <div className="react-you stack">
      <RunInspector
        trace={trace}
        names={{ model: 'you' }}
        right={result?.right}
        sentence={sentence}
        picture={({ step }) => (
          <Scratchpad step={step} title="Your context" label="The prompt" opening={trace[0]?.content} />
        )}
      />
      <Controls className="react-reply">
        <Control name="draft" label="Write your reply" />
        <div className="stack tight needs-script">
          <div>
            <p className="control-label">Or pick a reply, then send it</p>
            <div className="cluster">
              {Object.entries(picks).map(([label, text]) => (
                <Button key={label} onClick={() => set({ draft: text })}>
                  {label}
                </Button>
              ))}
            </div>
          </div>
          <div className="cluster">
            <Button
              look="primary"
              data-uses-fields
              disabled={result !== undefined || draft.trim() === ''}
              onClick={(event) => {
                set({ replies: [...replies, draft], draft: '', step: LAST_STEP });
                revealAnswer(event);
              }}
            >
              Send
            </Button>
            <Button
              disabled={replies.length === 0}
              onClick={() => set({ replies: replies.slice(0, -1), step: LAST_STEP })}
            >
              Take back
            </Button>
            <Button disabled={replies.length === 0} onClick={() => set({ replies: [], step: LAST_STEP })}>
              Start over
            </Button>
          </div>
        </div>
      </Controls>
    </div>
  );
});
