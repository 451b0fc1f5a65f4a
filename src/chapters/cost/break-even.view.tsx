import type { ReactElement } from 'react';
import figure from '../../catalog/cost/break-even.figure.ts';
import { ILLUSTRATIONS, type Illustration } from '../../catalog/cost/illustrations.ts';
import type { Setting } from '../../catalog/setting.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { SettingControl } from '../../ui/controls/SettingControl.tsx';
import { defineView, type ViewProps } from '../../ui/figure/context.ts';
import { Control, Controls } from '../../ui/figure/Controls.tsx';
import { answerFor } from './answer.ts';
import './cost.css';
import { GainChart } from './GainChart.tsx';

const EXAMPLES: readonly Illustration[] = Object.values(ILLUSTRATIONS);
const SYMBOLS = { second: 's', minute: 'min', hour: 'h', day: 'd' };

/** The seven numbers, as sliders or as fields, each with its unit. */
function Numbers({ values, set }: Pick<ViewProps<typeof figure>, 'values' | 'set'>): ReactElement[] {
  const { unit, typed } = values;
  const units = {
    drain: ` (per ${SYMBOLS[unit]})`,
    restock: ` (per ${SYMBOLS[unit]})`,
    bins: '',
    latency: ` (${SYMBOLS[unit]})`,
    reward: ' ($)',
    loss: ' ($)',
    look: ' ($)',
  };
  return (Object.keys(units) as (keyof typeof units)[]).map((name) => {
    const setting: Setting<number> = figure.settings[name];
    return (
      <SettingControl
        key={name}
        name={name}
        label={setting.label + units[name]}
        setting={typed ? { ...setting, control: { kind: 'field', numeric: true } } : setting}
        values={values}
        onChange={(value) => set({ [name]: value })}
      />
    );
  });
}

export default defineView(figure, function BreakEven({ values, set }) {
  const example = EXAMPLES.find((each) =>
    Object.entries(each.values).every(([key, value]) => values[key as keyof typeof values] === value),
  );
  const [advice, reason] = answerFor(values, values.unit);
  return (
    <>
      <div className="gain-examples stack tight">
        <Controls className="tight">
          {EXAMPLES.map((each) => (
            <Button key={each.name} aria-pressed={each === example} onClick={() => set(each.values)}>
              {each.name}
            </Button>
          ))}
        </Controls>
        <p className="muted small">{example?.meaning} The examples’ numbers are made up.</p>
      </div>
      <div className="gain-layout columns">
        <div className="stack">
          <p className="gain-answer" role="status" data-saved="">
            <b>{advice}</b> {reason}
          </p>
          <GainChart stakes={values} unit={values.unit} />
        </div>
        <Controls className="gain-controls">
          <Numbers values={values} set={set} />
          <Control name="unit" />
          <Control name="typed" />
        </Controls>
      </div>
    </>
  );
});
