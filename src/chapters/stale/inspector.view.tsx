import { useState } from 'react';
import { LAST_STEP } from '../../catalog/setting.ts';
import figure from '../../catalog/stale/inspector.figure.ts';
import { domainOf, singular } from '../../sim/inventory/domain.ts';
import { KeptCases } from '../../ui/cases/KeptCases.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { defineView, useFigureState } from '../../ui/figure/context.ts';
import { Control, Controls, useAdjustable } from '../../ui/figure/Controls.tsx';
import { InventoryInspector } from '../../ui/inventory/InventoryInspector.tsx';
import { prefersStillness } from '../../ui/reveal.ts';
import { FAULT_NAMES } from './linked.tsx';
import './stale.css';

/** A change at a control hands the episode back to the scripted agent. */
const SCRIPTED = { ask: false, pick: null };

export default defineView(figure, function InspectorView({ values, results: { trace }, set }) {
  const { cases, policy, final, guard, fault, pick } = values;
  const adjustable = useAdjustable();
  const [picks, setPicks] = useState(0);
  const plain =
    final === null && guard === 'none' && fault === 'none' && policy === 'cached' && pick === null;
  const asking = useFigureState((state) => values.ask && plain && state.values.step === 1);

  function onPick(bin: number): void {
    set({ ask: false, pick: bin, step: prefersStillness() ? LAST_STEP : 2 });
    setPicks(picks + 1);
  }

  const cached = policy === 'cached';
  // The other worker does something else each time, or the second game would be no game.
  const again = {
    label: pick === null ? 'Be the robot' : 'Play again',
    patch: { ask: true, pick: null, policy: 'cached', case: (values.case + 1) % cases.cases.length },
  };
  const onward =
    pick === null
      ? {
          label: cached ? 'Let it look again' : 'Let it look once',
          patch: { ...SCRIPTED, policy: cached ? 'refreshed' : 'cached' },
        }
      : { label: 'Watch an agent', patch: SCRIPTED };
  const { thing, place } = domainOf(cases);
  const told = asking
    ? `You need one ${singular(thing)}. Which ${singular(place)} do you try?`
    : `You chose ${cases.bins[pick ?? 0]}. Here is what happened.`;
  const playing = asking || pick !== null;
  const bins = cases.bins.length <= 3 ? ` (${cases.bins.join(', ')})` : '';

  return (
    <div className="stack" data-no-spoilers={asking || undefined}>
      <div className="opener layers" data-playing={playing || undefined}>
        <p className="lead centred">{playing ? told : 'Watch a scripted agent look, decide and act.'}</p>
        <Controls>
          <Control name="case" label={`Left by another worker${bins}`} also={SCRIPTED} />
          <Control name="policy" also={SCRIPTED} />
          {(final !== null || guard !== 'none') && (
            <>
              <Control name="final" also={SCRIPTED} />
              <Control name="guard" also={SCRIPTED} />
            </>
          )}
        </Controls>
      </div>
      <KeptCases cases={cases} />
      {fault !== 'none' && (
        <p className="note cluster">
          This run uses faulty code: {FAULT_NAMES[fault]}.
          {adjustable && (
            <Button look="text" onClick={() => set({ fault: 'none' })}>
              Use the correct code
            </Button>
          )}
        </p>
      )}
      <InventoryInspector
        trace={trace}
        also={{ ask: false }}
        showRevisions={guard !== 'none'}
        byReader={pick !== null}
        onPick={asking ? onPick : undefined}
        prompt={
          asking ? 'You are the robot. You looked a moment ago, and now your eyes are shut.' : undefined
        }
        autoplay={picks}
        suggestions={final === null && guard === 'none' && fault === 'none' ? [again, onward] : [onward]}
      />
    </div>
  );
});
