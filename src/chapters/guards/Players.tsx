import type { ReactElement } from 'react';
import { losesReplies } from '../../sim/guards/hazards.ts';
import { AGENT, type Scheduler } from '../../sim/guards/scheduler.ts';
import { counted } from '../../sim/words.ts';
import { ThingIcon } from '../../ui/cast/Thing.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { Heading } from '../../ui/layout/Panel.tsx';
import { LET_IT } from './messages.ts';

interface Props {
  run: Scheduler;
  /** The turn that a hint points at. */
  hinted: string | undefined;
  onTurn: (turn: string) => void;
}

/** The two who can move: the reader under the world, and the agent under its memory. */
export function Players({ run, hinted, onTurn }: Props): ReactElement {
  const { rules, next, options, movesMade, beats } = run;
  const held = beats.at(-1)?.held ?? [];
  const turnProps = (turn: string): Parameters<typeof Button>[0] => ({
    disabled: !options.includes(turn),
    className: turn === hinted ? 'hinted' : undefined,
    onClick: () => onTurn(turn),
  });
  return (
    <div className="puzzle-players needs-script">
      <div role="group" aria-label="Your moves">
        <Heading
          className="puzzle-player"
          title={losesReplies(rules.situation) ? 'You, the network' : 'You, the other worker'}
        >
          {`${counted(rules.moves - movesMade, 'move')} left`}
        </Heading>
        <div className="puzzle-turns">
          {rules.situation.moves.map(({ id, label }) => (
            <Button key={id} {...turnProps(id)}>
              {label}
            </Button>
          ))}
        </div>
      </div>
      <div role="group" aria-label="The agent’s steps">
        <Heading className="puzzle-player" title="The scripted agent">
          {held.length > 0 && 'holds'}
          {held.map((kind, at) => (
            <ThingIcon
              key={at}
              drawing="notebook"
              damaged={kind === 'damaged'}
              label={`a ${kind} notebook`}
            />
          ))}
          {held.length > 0 && ' ·'}
          {` try ${next?.attempt ?? beats.at(-1)?.attempt} of ${rules.tries}`}
        </Heading>
        <div className="puzzle-turns">
          <Button look="primary" {...turnProps(AGENT)}>
            {next ? LET_IT[next.step] : 'The run is over'}
          </Button>
        </div>
      </div>
    </div>
  );
}
