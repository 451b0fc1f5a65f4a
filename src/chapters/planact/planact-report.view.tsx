import figure from '../../catalog/planact/planact-report.figure.ts';
import { labReport } from '../../formats/planact/report.ts';
import { claim, compare, verdict } from '../../sim/planact/hypothesis.ts';
import { MEASURE_NAMES, MEASURES, type MeasureName } from '../../sim/planact/measures.ts';
import { POLICY_LABELS } from '../../sim/planact/policies/index.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { saveText, useHandOver } from '../../ui/controls/HandOver.tsx';
import { defineView, useFigureState } from '../../ui/figure/context.ts';
import { Control, Controls, useAdjustable } from '../../ui/figure/Controls.tsx';
import { Conditions } from './Conditions.tsx';
import { PolicyBars } from './PolicyBars.tsx';
import { Situations } from './Situations.tsx';
import { useBudgetOfHypothesis, useHypothesis } from './use-hypothesis.ts';

export default defineView(figure, function Report({ values, results: { swept }, set }) {
  const finished = useFigureState(({ runs }) => runs.swept?.status === 'done');
  const [hypothesis] = useHypothesis();
  useBudgetOfHypothesis();
  const report = swept && labReport(hypothesis, swept.experiment, swept.tallies);
  const [handOver, hand] = useHandOver(report);
  const adjustable = useAdjustable();
  const { baseline, candidate, gains, budget } = hypothesis;

  function noteOn(name: MeasureName): string {
    if (!swept) return '';
    const words = {
      better: `${POLICY_LABELS[candidate]} is better`,
      worse: `${POLICY_LABELS[candidate]} is worse`,
      undecided: 'Too close to tell',
      'too few runs': 'Too few runs for an interval',
    }[compare(hypothesis, name, swept.tallies)];
    return gains.includes(name) ? `${words} · you expected better` : words;
  }

  return (
    <>
      <Controls className="planact-controls">
        <Situations />
        <Control name="runs" />
      </Controls>
      <Conditions of={swept?.experiment ?? values} />
      <div className="columns awaited">
        <div>
          <p className="label">Hypothesis</p>
          <p data-saved="">{claim(hypothesis)}</p>
        </div>
        <div>
          <p className="label">Verdict</p>
          <p className="planact-verdict" role="status" data-saved="">
            {swept && verdict(hypothesis, swept.tallies, swept.experiment.max_steps)}
          </p>
          {values.max_steps !== budget && adjustable && (
            <Button onClick={() => set({ max_steps: budget })}>{`Run with ${budget}`}</Button>
          )}
        </div>
        {MEASURE_NAMES.map((name) => (
          <PolicyBars
            key={name}
            title={MEASURES[name].label}
            note={noteOn(name)}
            measure={MEASURES[name]}
            tallies={swept?.tallies}
            policies={[baseline, candidate]}
            max={name === 'steps' ? swept?.experiment.max_steps : undefined}
          />
        ))}
      </div>
      <p className="needs-script">
        <Button
          look="primary"
          disabled={!finished}
          onClick={() => report && hand(saveText('planact-lab-report.md', 'text/markdown', report))}
        >
          Save the lab report
        </Button>
      </p>
      {handOver}
    </>
  );
});
