import { useState, type ReactElement } from 'react';
import type { FigureDefinition } from '../../catalog/figure.ts';
import type { AnyValues } from '../../catalog/setting.ts';
import type { Opened } from '../../ui/cases/edits.ts';
import { SettingControls } from '../../ui/controls/SettingControl.tsx';
import { onDemand } from '../../ui/on-demand.tsx';

const CaseEditor = onDemand(async () => ({
  default: (await import('../../ui/cases/CaseEditor.tsx')).CaseEditor,
}));

interface Props {
  figure: FigureDefinition;
  values: AnyValues;
  onChange: (values: AnyValues) => void;
}

/** Every setting that the figure declares, for when its own controls are locked, hidden or fewer. */
export function AllSettings({ figure: { settings }, values, onChange }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const editable = Object.values(settings).some(({ control }) => control.kind !== 'none');
  return (
    <details className="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{settings.cases ? 'All settings, and your own cases' : 'All settings'}</summary>
      {open && (
        <div className="stack">
          <div className="controls">
            <SettingControls settings={settings} values={values} onChange={onChange} />
          </div>
          {!editable && !settings.cases && (
            <p className="small muted">This figure has no more than the preview shows.</p>
          )}
          {settings.cases && (
            <CaseEditor values={values as Opened} onChange={(patch) => onChange({ ...values, ...patch })} />
          )}
        </div>
      )}
    </details>
  );
}
