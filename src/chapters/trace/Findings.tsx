import { useMemo, useState, type ReactElement } from 'react';
import { countFindings, worstFirst, type Finding, type WriteOutcome } from '../../logs/analyse/analysis.ts';
import { FINDING_NAMES, recipeFor, tally } from '../../logs/analyse/describe.ts';
import { labelOf } from '../../logs/analyse/resources.ts';
import { clipped } from '../../logs/log.ts';
import { itemAt } from '../../sim/lists.ts';
import type { Outcome } from '../../sim/trace.ts';
import { inDigits } from '../../sim/words.ts';
import { Button } from '../../ui/controls/Button.tsx';
import type { Position } from '../../ui/inspector/use-player.ts';
import { List } from '../../ui/layout/List.tsx';
import { Heading } from '../../ui/layout/Panel.tsx';
import { OutcomeWord } from '../../ui/outcomes.tsx';
import { EXPLAINED_AT } from './remedies.ts';

const PAGE = 12;

const LOOKS: Record<WriteOutcome, [tone: Outcome, words: string]> = {
  landed: ['invalid', 'landed'],
  unknown: ['abstained', 'may have landed'],
  refused: ['canceled', 'refused'],
};

function FindingCard({ trace, goTo, finding }: Omit<Position, 'index'> & { finding: Finding }): ReactElement {
  const { kind, step, resource, look, newer, rival, earlier, refusal, outcome, store } = finding;
  const [tone, words] = LOOKS[outcome];
  const parts = Object.entries({
    look,
    'newer look': newer,
    'other write': rival,
    'first try': earlier,
    write: step,
    refusal,
  });
  return (
    <>
      <Button look="text" onClick={() => goTo(step)}>
        <b>{FINDING_NAMES[kind]}</b>{' '}
        <span className="truncated">
          {clipped(resource ? labelOf(resource) : (trace[step]?.tool ?? ''), 60)}
        </span>{' '}
        <OutcomeWord outcome={tone}>{words}</OutcomeWord>
      </Button>
      <p>
        <span className="muted">Steps:</span>
        {parts.map(
          ([name, at]) =>
            at !== undefined && (
              <Button key={name} look="text" onClick={() => goTo(at)}>
                {`${name} ${at + 1}`}
              </Button>
            ),
        )}
      </p>
      {/* In a new tab, since leaving this one would close the reader's log. */}
      <p className="muted">
        <a className="text-button" href={EXPLAINED_AT[kind]} target="_blank" rel="noopener">
          Why it happens
        </a>
        {store && (
          <a className="text-button" href={recipeFor(store)} target="_blank" rel="noopener">
            {store === 'pay' ? 'Fix: pay or send once' : 'Fix: check the version'}
          </a>
        )}
      </p>{' '}
    </>
  );
}

interface Props extends Position {
  findings: readonly Finding[];
  /** Some calls were not read, so the lack of findings says even less. */
  unread: boolean;
}

/** The findings, each with its steps and its remedy. Writes that landed come first. */
export function Findings({ findings, unread, trace, index, goTo }: Props): ReactElement {
  const ordered = useMemo(() => worstFirst(findings), [findings]);
  const title = useMemo(() => tally(countFindings(findings)), [findings]);
  // The reader keeps their place in the list while they visit a finding's other steps.
  const [visited, setVisited] = useState(0);
  const here = ordered[visited]?.step === index ? visited : ordered.findIndex(({ step }) => step === index);
  if (here >= 0 && here !== visited) setVisited(here);
  const place = visited < ordered.length ? visited : 0;
  const first = Math.max(0, Math.min(place - (place % PAGE), ordered.length - PAGE));

  if (ordered.length === 0) {
    return (
      <p className="note">
        <b>{unread ? 'No findings, but the log was not fully checked.' : 'No findings.'}</b> A log cannot show
        a change that nobody observed.
      </p>
    );
  }

  function visit(at: number, step = itemAt(ordered, at).step): void {
    setVisited(at);
    goTo(step);
  }

  return (
    <div className="log-findings">
      <Heading title={title + (ordered.length > PAGE ? `, from number ${inDigits(first + 1)}` : '')}>
        <Button
          look="text"
          className="onward needs-script"
          onClick={() => visit(index < itemAt(ordered, place).step ? place : (place + 1) % ordered.length)}
        >
          Next finding
        </Button>
      </Heading>
      <List
        className="log-finding-list"
        label="Findings"
        count={Math.min(PAGE, ordered.length)}
        current={place - first}
        follow={[place, ordered]}
        data-paged={ordered.length > PAGE || undefined}
      >
        {(row, item) => {
          const finding = itemAt(ordered, first + row);
          return (
            <li
              key={first + row}
              {...item}
              data-tone={LOOKS[finding.outcome][0]}
              data-lit={finding.step === index || undefined}
            >
              <FindingCard trace={trace} goTo={(step) => visit(first + row, step)} finding={finding} />
            </li>
          );
        }}
      </List>
    </div>
  );
}
