import { useId, type ReactElement } from 'react';
import { inDigits } from '../../sim/words.ts';
import type { Needs } from './use-needed-heights.ts';

export type Screen = keyof Needs;

const SCREENS: readonly Screen[] = ['phone', 'laptop'];
const TALLEST = 56;

/** A frame on one screen, to scale: the figure is filled, and what does not fit hangs out below. */
function Sketch({
  screen,
  frame,
  needs,
  most,
}: {
  screen: Screen;
  frame: number;
  needs: Needs;
  most: number;
}): ReactElement {
  const width = screen === 'phone' ? 16 : 44;
  const [shown, whole] = [frame, needs[screen]].map((pixels) => Math.round((TALLEST * pixels) / most));
  return (
    <svg width={width + 2} height={TALLEST + 2} aria-hidden="true">
      <rect x={1} y={1} width={width} height={whole} className="sketch-figure" />
      <rect x={1} y={1} width={width} height={shown} rx={2} className="sketch-frame" />
    </svg>
  );
}

function costOn(screen: Screen, spare: number): string {
  return `On a ${screen}, ${inDigits(Math.abs(spare))} px ${spare < 0 ? 'must be scrolled to' : 'stay blank'}.`;
}

interface Props {
  needs: Needs;
  /** The frame's height for each choice. */
  frames: Needs;
  value: Screen;
  onChange: (screen: Screen) => void;
}

/** A fixed frame can fit only one screen. This asks which, and shows what that costs on the other. */
export function HeightChoice({ needs, frames, value, onChange }: Props): ReactElement {
  const name = useId();
  const most = Math.max(frames.phone, frames.laptop);
  return (
    <fieldset className="control height-choice">
      <legend className="control-label">This host needs a fixed height. Make it fit</legend>
      {SCREENS.map((choice) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          <span>
            <b>{`A ${choice}: ${inDigits(frames[choice])} px.`}</b>{' '}
            {SCREENS.filter((screen) => screen !== choice).map((screen) =>
              costOn(screen, frames[choice] - needs[screen]),
            )}
          </span>
          {SCREENS.map((screen) => (
            <Sketch key={screen} frame={frames[choice]} {...{ screen, needs, most }} />
          ))}
        </label>
      ))}
    </fieldset>
  );
}
