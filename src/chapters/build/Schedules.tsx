import { useMemo, type ReactElement } from 'react';
import type { Check } from '../../sim/challenges/check.ts';
import { itemAt } from '../../sim/lists.ts';
import { AGENT, isStartTurn, turnOfCopy } from '../../sim/search.ts';
import { inDigits } from '../../sim/words.ts';
import { ScheduleTree } from '../../ui/charts/ScheduleTree.tsx';
import { useFigure } from '../../ui/figure/context.ts';
import { TONES } from './replay/Verdict.tsx';

interface Props {
  check: Check;
  open: number;
  onOpen: (index: number) => void;
}

/** A label for each turn of a schedule: the tool that it calls, or the name of its move. */
function labelsOf({ played, outputs }: Check, index: number): string[] {
  const { schedule, script } = itemAt(played, index);
  const calls = script.map((at) => itemAt(outputs, at)).filter((output) => output.kind === 'call');
  return schedule.map((turn) => {
    const next = calls.findIndex(({ by }) => turn === (by === undefined ? AGENT : turnOfCopy(by)));
    const [call] = next < 0 ? [] : calls.splice(next, 1);
    const name = turn.replaceAll('-', ' ');
    if (!call) return isStartTurn(turn) ? name : `move: ${name}`;
    return turn === AGENT ? `${call.tool}()` : `${name}: ${call.tool}()`;
  });
}

/** Every schedule that was played, as a tree in which any one can be opened. */
export function Schedules({ check, open, onOpen }: Props): ReactElement {
  const { played, outputs } = check;
  const runs = useMemo(
    () => played.map(({ schedule, verdict }) => ({ schedule, tone: TONES[verdict] })),
    [played],
  );
  const { verdict } = itemAt(played, open);
  const place = `Schedule ${inDigits(open + 1)} of ${inDigits(played.length)}`;
  const shortest = open === check.shown && verdict !== 'pass' && verdict !== 'error' && !check.reachedLimit;
  const copies = outputs.some((output) => 'by' in output);
  return (
    <ScheduleTree
      className="schedules"
      {...{ runs, onOpen }}
      height={useFigure().embed?.size === 'present' ? 52 : undefined}
      title={shortest ? `${place}: a shortest failure` : place}
      names={copies ? ['copy 1', 'copy 2'] : ['call', 'move']}
      endings={{ completed: 'passing', invalid: 'failing', abstained: 'unfinished' }}
      open={{ index: open, labels: labelsOf(check, open), words: `${place}: ${verdict}` }}
    />
  );
}
