import { useMemo, useRef, type MouseEvent, type ReactElement } from 'react';
import type { Analysis, Lane } from '../../logs/analyse/analysis.ts';
import { labelOf } from '../../logs/analyse/resources.ts';
import { clipped, type Workspace } from '../../logs/log.ts';
import { itemAt } from '../../sim/lists.ts';
import { inDigits } from '../../sim/words.ts';
import { percent, useWidth } from '../../ui/charts/Chart.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { Controls } from '../../ui/figure/Controls.tsx';
import type { Position } from '../../ui/inspector/use-player.ts';
import { List } from '../../ui/layout/List.tsx';
import { LANE_HEIGHT, LaneChart, LaneLegend, placeOf } from './LaneChart.tsx';
import { markAt } from './moment.ts';
import './timeline.css';
import { deepestZoom, isActive, marksIn, spanAt, startOf } from './window.ts';

interface Props extends Position<Workspace> {
  analysis: Analysis;
  zoom: number;
  onZoom: (zoom: number) => void;
}

/** With more lanes than this, the box scrolls, and lanes with nothing in view are left out. */
const LANES_SHOWN = 4;
/** A click this near a mark, in pixels, means that mark. */
const REACH = 14;

/** A lane for each resource, over a strip that stands for the whole run. */
export function Timeline({ trace, analysis, index, zoom, onZoom, goTo }: Props): ReactElement {
  const strip = useRef<HTMLDivElement>(null);
  const width = useWidth(strip, 500);
  const total = trace.length;
  const span = spanAt(total, zoom);
  const from = startOf(total, span, index);
  const crowded = analysis.lanes.length > LANES_SHOWN;
  const lanes = useMemo(
    () => (crowded ? analysis.lanes.filter((lane) => isActive(lane, { from, span })) : analysis.lanes),
    [analysis, crowded, from, span],
  );
  const rowOf = useMemo(() => new Map(lanes.map(({ resource }, row) => [resource, row])), [lanes]);
  const findingTicks = useMemo(() => {
    const places = new Set(analysis.findings.map(({ step }) => Math.round(((step + 0.5) / total) * 400) / 4));
    return [...places].map((place) => (
      <line key={place} x1={percent(place)} x2={percent(place)} y1={5} y2={19} />
    ));
  }, [analysis, total]);
  const mark = markAt(trace, analysis, index);
  const current = (mark && rowOf.get(mark.resource)) ?? -1;
  const cursor = percent(placeOf(index, { from, span }));
  const level = Math.min(zoom, deepestZoom(total));

  function pick(lane: Lane, { clientX, currentTarget }: MouseEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const clicked = from + ((clientX - box.left) / box.width) * span - 0.5;
    let [nearest, distance] = [Math.round(clicked), (REACH / box.width) * span];
    for (const { step } of marksIn(lane, { from, span }))
      if (Math.abs(step - clicked) < distance) [nearest, distance] = [step, Math.abs(step - clicked)];
    goTo(nearest);
  }

  return (
    <div className="log-timeline" data-lanes={Math.min(analysis.lanes.length, LANES_SHOWN + 1)}>
      {lanes.length === 0 ? (
        <p className="log-lanes log-empty">
          {crowded
            ? 'No resource is touched in these steps.'
            : 'No call names a resource. If one does, say so in the table of tools below.'}
        </p>
      ) : (
        <List
          className="log-lanes"
          role="group"
          aria-label="Resources"
          label="Lanes"
          follow={[current]}
          tabIndex={crowded ? 0 : undefined}
          count={lanes.length}
          rowHeight={LANE_HEIGHT}
          current={current}
        >
          {(row, item) => {
            const lane = itemAt(lanes, row);
            return (
              <li key={row} className="log-lane" {...item}>
                <p title={lane.resource.name}>
                  <span className="clamped">{clipped(labelOf(lane.resource), 80)}</span>
                </p>
                <div onClick={(event) => pick(lane, event)}>
                  <svg className="log-cursor" aria-hidden="true">
                    <line x1={cursor} x2={cursor} y2="100%" />
                  </svg>
                  <LaneChart lane={lane} trace={trace} width={width} from={from} span={span} />
                </div>
              </li>
            );
          }}
        </List>
      )}
      <div className="log-overview needs-script">
        <Controls className="tight">
          <Button aria-label="Zoom out" disabled={level === 0} onClick={() => onZoom(level - 1)}>
            −
          </Button>
          <Button
            aria-label="Zoom in"
            disabled={level === deepestZoom(total)}
            onClick={() => onZoom(level + 1)}
          >
            +
          </Button>
        </Controls>
        <div ref={strip} className="log-strip">
          <svg aria-hidden="true">
            <rect
              x={percent((from / total) * 100)}
              width={percent(Math.max(0.5, (span / total) * 100))}
              y={8}
              height={8}
              rx={2}
            />
            {findingTicks}
            <circle cx={percent(((index + 0.5) / total) * 100)} cy={12} r={6} />
          </svg>
          <input
            type="range"
            aria-label="Step"
            min={1}
            max={total}
            value={index + 1}
            onChange={({ target }) => goTo(target.valueAsNumber - 1)}
          />
        </div>
      </div>
      <div className="log-legend fine muted">
        <LaneLegend />
        <p>{`Steps ${inDigits(from + 1)} to ${inDigits(from + span)}`}</p>
      </div>
    </div>
  );
}
