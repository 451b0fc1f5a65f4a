import figure from '../../catalog/fix/lost-edit.figure.ts';
import { defineView } from '../../ui/figure/context.ts';
import { Controls } from '../../ui/figure/Controls.tsx';
import { Inspector } from '../../ui/inspector/Inspector.tsx';
import { Lanes } from '../../ui/inspector/Lanes.tsx';
import { ListStage } from '../../ui/list/ListStage.tsx';

const NAMES = { worker: 'a colleague' };

export default defineView(figure, function LostEdit({ values: { tools }, results: { trace } }) {
  return (
    <div className="stack">
      <Controls of="tools trouble" className="needs-script" />
      <Inspector
        trace={trace}
        layout="after"
        picture={({ step: { state, stale } }) => (
          <ListStage state={state} stale={stale} sharer="A colleague" versions={state.versions} />
        )}
        timeline={(player) => <Lanes {...player} names={NAMES} />}
        suggestions={tools === 'before' ? [{ label: 'Try it with the fix', patch: { tools: 'after' } }] : []}
      />
    </div>
  );
});
