import { useId, type ReactElement } from 'react';
import { maxStepsSetting } from '../../catalog/planact/settings.ts';
import { claim } from '../../sim/planact/hypothesis.ts';
import { MEASURE_NAMES, MEASURES } from '../../sim/planact/measures.ts';
import { POLICY_LABELS, POLICY_NAMES, type PolicyName } from '../../sim/planact/policies/index.ts';
import { capitalised } from '../../sim/words.ts';
import { Choice } from '../../ui/controls/Choice.tsx';
import { Field } from '../../ui/controls/Field.tsx';
import { Switch } from '../../ui/controls/Switch.tsx';
import '../../ui/learning/learning.css';
import './planact.css';
import { saveHypothesis, useHypothesis } from './use-hypothesis.ts';

const POLICY_OPTIONS = POLICY_NAMES.map((text) => ({ text, label: POLICY_LABELS[text] }));

export default function HypothesisForm(): ReactElement {
  const field = useId();
  const [hypothesis, kept] = useHypothesis();
  const { baseline, candidate, gains, budget, reason } = hypothesis;

  // A policy cannot be compared with itself, so choosing the other side's swaps the two.
  const choose = (side: 'baseline' | 'candidate') => (text: string) =>
    saveHypothesis(
      text === baseline || text === candidate
        ? { baseline: candidate, candidate: baseline }
        : { [side]: text as PolicyName },
    );

  return (
    <div className="learning stack planact-hypothesis">
      <p className="learning-heading label">Your hypothesis</p>
      <div className="controls">
        <Choice
          label="The agent to beat"
          options={POLICY_OPTIONS}
          value={baseline}
          onChange={choose('baseline')}
        />
        <Choice
          label="The challenger"
          options={POLICY_OPTIONS}
          value={candidate}
          onChange={choose('candidate')}
        />
        <Field
          label="Budget of cycles"
          numeric
          value={String(budget)}
          accept={(text) => {
            const steps = maxStepsSetting.parse(text);
            saveHypothesis({ budget: steps });
            return String(steps);
          }}
        />
      </div>
      <fieldset className="control">
        <legend className="control-label">What you expect from the challenger</legend>
        <div className="planact-gains">
          {MEASURE_NAMES.map((name) => (
            <Switch
              key={name}
              label={capitalised(MEASURES[name].gain)}
              checked={gains.includes(name)}
              onChange={(on) =>
                saveHypothesis({ gains: on ? [...gains, name] : gains.filter((gain) => gain !== name) })
              }
            />
          ))}
        </div>
      </fieldset>
      <div>
        <label className="control-label" htmlFor={field}>
          Why, in your own words
        </label>
        <textarea
          id={field}
          className="input"
          rows={2}
          value={reason}
          onChange={({ target }) => saveHypothesis({ reason: target.value })}
        />
      </div>
      <p className="note">{claim(hypothesis)}</p>
      <p className="learning-footer spread needs-script">
        {kept
          ? 'Kept in this browser, and sent nowhere.'
          : 'Storage is blocked or full, so save the lab report before you leave.'}
      </p>
    </div>
  );
}
