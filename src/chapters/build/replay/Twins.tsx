import type { ReactElement } from 'react';
import type { ChallengeState, Lane } from '../../../sim/challenges/narrate.ts';
import type { SharedList } from '../../../sim/challenges/worlds/parallel.ts';
import { itemAt } from '../../../sim/lists.ts';
import type { Trace } from '../../../sim/trace.ts';
import { capitalised } from '../../../sim/words.ts';
import { Bubble } from '../../../ui/cast/Bubble.tsx';
import { Agent, Limb, type Mood } from '../../../ui/cast/Characters.tsx';
import { Heading } from '../../../ui/layout/Panel.tsx';
import { momentOf } from './pose.ts';
import './twins.css';

type Run = Trace<ChallengeState<SharedList>>;

const MOST_ITEMS = 3;

interface ItemsProps {
  items: readonly string[];
  /** Items that `other` lacks are marked as new, and those that only it has as `gone`. */
  other?: readonly string[];
  gone?: string;
}

function Items({ items, other = items, gone }: ItemsProps): ReactElement {
  const missing = gone ? other.filter((item) => !items.includes(item)) : [];
  const shown = items.slice(0, MOST_ITEMS - Math.min(missing.length, 1));
  return (
    <>
      {shown.map((item, at) => (
        <span key={at} className="truncated" data-mark={other.includes(item) ? undefined : 'changed'}>
          {item}
          {at === shown.length - 1 && items.length > shown.length && ' …'}
        </span>
      ))}
      {missing.length > 0 && (
        <b className="truncated" data-tone="invalid">
          <s>{missing[0]}</s> {gone}
        </b>
      )}
    </>
  );
}

function Padlock({ shut }: { shut: boolean }): ReactElement {
  return (
    <g className="padlock">
      <path d={`M-9-22v-9a9 9 0 0 1 18 0${shut ? 'v9' : ''}`} />
      <rect x="-15" y="-23" width="30" height="23" rx="5" />
      <path d="M0-15v7" />
    </g>
  );
}

interface Doing {
  readonly mood: Mood;
  readonly reaches?: boolean;
  readonly words: string;
}

function doingOf(trace: Run, moment: number, by: number): Doing {
  const { state, kind, tool, error } = itemAt(trace, moment);
  const { call, open, ended } = itemAt(state.lanes, by);
  if (ended) return { mood: 'pleased', words: 'done' };
  if (call === null) return { mood: 'idle', words: '' };
  const { tool: next, line } = itemAt(trace, call);
  const words = line ? `line ${line}` : '';
  if (open && next === 'lock' && state.world.holder !== null)
    return { mood: 'shut', words: `${words} waits` };
  if (state.by !== by || kind !== 'observation') return { mood: open ? 'thinking' : 'idle', words };
  if (error) return { mood: 'puzzled', words };
  return { mood: tool === 'read_list' ? 'looking' : 'pleased', reaches: tool === 'write_list', words };
}

/** One copy, drawn on the right. The other is its mirror image. */
function Twin({ mood, reaches = false, locks }: Doing & { locks: boolean }): ReactElement {
  const stretched = { viewBox: '0 0 100 170', preserveAspectRatio: 'none' };
  return (
    <svg className="twin" aria-hidden="true">
      <svg {...stretched}>
        {mood === 'looking' && <path className="gaze" d="M84 66 34 18V140H66z" />}
        {reaches && <Limb className="agent arm" d="M86 108C76 116 76 72 67 72" />}
      </svg>
      {reaches && (
        <svg x="67%" y="42.4%">
          <g className="sized character agent" data-stopped>
            <path className="hand" d="M-11 11a12 12 0 1 1 22 0l-6-4a6 6 0 1 0-10 0z" />
          </g>
        </svg>
      )}
      <svg x="86%" y="100%">
        <g className="sized">
          <Agent mood={mood} reaching={reaches} />
          {locks && (
            <g transform="translate(33 -4)">
              <Padlock shut />
            </g>
          )}
        </g>
      </svg>
    </svg>
  );
}

function Memory({ lane, words }: { lane: Lane<SharedList>; words: string }): ReactElement {
  const { name, input, seen } = lane;
  const stale = lane.stale && !lane.ended;
  return (
    <Bubble className="twin-memory" title={capitalised(name)} aside={words}>
      <p className="twin-task truncated">
        add <b>{String((input as { item?: unknown } | undefined)?.item)}</b>
      </p>
      <div key={seen?.step} className="list-sheet last-seen" data-stale={stale || undefined}>
        {seen ? <Items items={seen.world.items} /> : <span className="muted">No read yet</span>}
        {stale && <em>stale</em>}
      </div>
    </Bubble>
  );
}

/** Two copies of one tool on either side of the list that they share, each with its own copy of it. */
export function Twins({ trace, index }: { trace: Run; index: number }): ReactElement {
  const moment = momentOf(trace, index);
  const { world, lanes } = itemAt(trace, moment).state;
  const before = trace[moment - 1]?.state.world ?? world;
  const doings = lanes.map((_, by) => doingOf(trace, moment, by));
  const hasLock = world.holder !== null || trace.some(({ tool }) => tool === 'lock');
  const holder = world.holder === null ? 'the lock is free' : `${lanes[world.holder]?.name} has the lock`;
  return (
    <div className="scene twins">
      {lanes.map((lane, by) => (
        <Memory key={by} lane={lane} words={itemAt(doings, by).words} />
      ))}
      <div className="scene-world world" role="group" aria-label="The world">
        <div className="twins-set">
          <div className="list-sheet">
            <Items items={world.items} other={before.items} gone="lost" />
          </div>
          {doings.map((doing, by) => (
            <Twin key={by} {...doing} locks={world.holder === by} />
          ))}
          {hasLock && world.holder === null && (
            <svg aria-hidden="true">
              <svg x="50%" y="100%">
                <g className="sized">
                  <Padlock shut={false} />
                </g>
              </svg>
            </svg>
          )}
        </div>
        <Heading title="The list">{hasLock && holder}</Heading>
      </div>
    </div>
  );
}
