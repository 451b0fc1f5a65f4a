import type { ReactElement } from 'react';
import type { ToolGuess } from '../../logs/analyse/classify.ts';
import { ROLES, type Correction, type Corrections, type Role } from '../../logs/analyse/roles.ts';
import { clipped } from '../../logs/log.ts';
import { counted } from '../../sim/words.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Menu } from '../../ui/controls/Choice.tsx';
import { useAdjustable } from '../../ui/figure/Controls.tsx';
import { Heading } from '../../ui/layout/Panel.tsx';
import { RolesFile } from './RolesFile.tsx';

export const MOST_TOOLS_LISTED = 200;

const MOST_WARNINGS = 10;

const ROLE_NAMES: Record<Role | 'varies', string> = {
  read: 'reads',
  write: 'edits',
  replace: 'writes whole',
  add: 'adds or sends',
  none: 'neither',
  unknown: 'unknown',
  varies: 'varies',
};

interface Props {
  guesses: readonly ToolGuess[];
  corrections: Corrections;
  /** Corrections that changed nothing. */
  warnings: readonly string[];
  /** The log is the reader's, so its roles are worth keeping. */
  own: boolean;
  onChange: (corrections: Corrections) => void;
}

/** What each tool was taken to do, and to what. The reader can correct both. */
export function ToolTable({ guesses, corrections, warnings, own, onChange }: Props): ReactElement | null {
  const adjustable = useAdjustable();
  if (guesses.length === 0) return null;

  function correct(tool: string, patch: Correction): void {
    const next = new Map(corrections);
    const correction = { ...next.get(tool), ...patch };
    if (correction.role === undefined && correction.argument === undefined) next.delete(tool);
    else next.set(tool, correction);
    onChange(next);
  }

  function row(guess: ToolGuess): ReactElement {
    const { tool, calls, unknown, role: guessed, argument: named = '', fromText, keys } = guess;
    const { role = guessed, argument = named } = corrections.get(tool) ?? {};
    const name = clipped(tool, 60);
    const unnamed = named === '' && fromText ? 'its text' : 'none';
    return (
      <tr key={tool} data-corrected={corrections.has(tool) || undefined}>
        <th scope="row">
          {name}{' '}
          <span className="muted">
            {counted(calls, 'call') + (unknown > 0 && role !== 'unknown' ? `, ${unknown} unknown` : '')}
          </span>
        </th>
        <td>
          <Menu
            aria-label={`What ${name} does`}
            disabled={!adjustable}
            options={[...new Set([...ROLES, guessed])].map((text) => ({ text, label: ROLE_NAMES[text] }))}
            value={role}
            onChange={(text) => correct(tool, { role: ROLES.find((one) => one === text && one !== guessed) })}
          />
        </td>
        <td>
          <Menu
            aria-label={`The argument of ${name} that names its resource`}
            disabled={!adjustable}
            options={[...new Set(['', ...keys, named, argument])].map((text) => ({
              text,
              label: clipped(text, 40) || unnamed,
            }))}
            value={argument}
            onChange={(text) => correct(tool, { argument: text === named ? undefined : text })}
          />
        </td>
      </tr>
    );
  }

  return (
    <div className="log-tools stack tight">
      <Heading
        title={
          <>
            Tools <span className="muted">guessed from names and arguments. Correct what is wrong.</span>
          </>
        }
      >
        {adjustable && corrections.size > 0 && (
          <Button look="text" className="needs-script" onClick={() => onChange(new Map())}>
            Guess again
          </Button>
        )}
      </Heading>
      <div className="scroller log-tool-rows">
        <table aria-label="Tools">
          <thead>
            <tr>
              <th scope="col">Tool</th>
              <th scope="col">What it does</th>
              <th scope="col">Resource in</th>
            </tr>
          </thead>
          <tbody>{guesses.slice(0, MOST_TOOLS_LISTED).map(row)}</tbody>
        </table>
      </div>
      {guesses.length > MOST_TOOLS_LISTED && (
        <p className="muted small">{`These are the first ${MOST_TOOLS_LISTED} of ${counted(guesses.length, 'tool')}.`}</p>
      )}
      {warnings.length > 0 && <p className="note problem">{warnings.slice(0, MOST_WARNINGS).join(' ')}</p>}
      {own && <RolesFile corrections={corrections} onChange={onChange} />}
    </div>
  );
}
