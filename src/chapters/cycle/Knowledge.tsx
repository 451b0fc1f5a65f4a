import type { ReactElement } from 'react';
import { fieldText, type CycleState, type FieldName } from '../../sim/cycle/state.ts';
import { Bubble } from '../../ui/cast/Bubble.tsx';
import { focusInspector } from '../../ui/inspector/focus.ts';
import type { Player } from '../../ui/inspector/use-player.ts';
import './knowledge.css';

const FACTS: readonly FieldName[] = [
  'order_status',
  'damaged',
  'amount',
  'eligible',
  'auto_limit',
  'approval',
];

interface Props extends Player<CycleState> {
  /** Fields that differ from the world. */
  wrong: readonly FieldName[];
}

/** The part of the state that decisions rest on. A field that one cites leads back to the step that supplied it. */
export function Knowledge({ trace, step, index, goTo, wrong }: Props): ReactElement {
  const { fields } = step.state;
  const before = trace[index - 1]?.state.fields ?? fields;
  const deciding = step.kind === 'decision';
  const refunded = fields.done.includes('refund_order');

  function field(name: FieldName, text = fieldText(fields, name)): ReactElement {
    const source = step.evidence.find((each) => each.field === name)?.step;
    const blank = text === 'unknown' || text === 'none';
    const fresh = step.kind === 'update' && fieldText(before, name) !== fieldText(fields, name);
    const words = (
      <>
        <span>{name}</span> <b className="truncated">{text === 'unknown' ? '?' : text}</b>
        {wrong.includes(name) && <span className="visually-hidden">, which differs from the world</span>}
      </>
    );
    return (
      <li
        key={name}
        data-field={name}
        data-blank={blank || undefined}
        data-lit={fresh || undefined}
        data-cited={source === undefined ? undefined : true}
        data-wrong={wrong.includes(name) || undefined}
      >
        {source === undefined ? (
          <span>{words}</span>
        ) : (
          <button
            type="button"
            title={`From step ${source + 1}`}
            onClick={(event) => {
              focusInspector(event);
              goTo(source);
            }}
          >
            {words}
          </button>
        )}
      </li>
    );
  }

  return (
    <Bubble
      className="cycle-mind"
      title="Agent’s state"
      aside={wrong.length > 0 ? '✕ differs from the world' : deciding && 'outlined: what the model read'}
    >
      <ul className="cycle-facts">
        {FACTS.map((name) => field(name))}
        {fields.error ? field('error') : refunded && field('done', 'refund_order')}
        {deciding && (
          <li className="cycle-proposal">
            <span>
              <span aria-hidden="true">→</span> <b className="truncated">{step.tool}</b>
            </span>
          </li>
        )}
      </ul>
    </Bubble>
  );
}
