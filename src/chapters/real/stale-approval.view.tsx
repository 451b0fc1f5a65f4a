import figure from '../../catalog/real/stale-approval.figure.ts';
import type { Step } from '../../sim/trace.ts';
import { defineView } from '../../ui/figure/context.ts';
import { Controls } from '../../ui/figure/Controls.tsx';
import { Inspector } from '../../ui/inspector/Inspector.tsx';
import { Lanes } from '../../ui/inspector/Lanes.tsx';
import { approval } from '../build/replay/payments.tsx';
import { Picture } from '../build/replay/Picture.tsx';
import '../build/replay/replay.css';

const NAMES = { worker: 'the supplier', person: 'the person', model: 'the agent' };
const wordOf = ({ outcome }: Step): string => (outcome === 'canceled' ? 'Refused' : 'Safe');

export default defineView(figure, function StaleApproval({ results: { story } }) {
  return (
    <>
      <Controls of="carries" />
      <Inspector
        trace={story.trace}
        outcomeWord={wordOf}
        picture={({ step }) => (
          <Picture trace={story.frames} index={step.state} drawing={approval} numbered={false} />
        )}
        timeline={(player) => <Lanes {...player} names={NAMES} />}
      />
    </>
  );
});
