import { useState, type ReactElement } from 'react';
import { notLoaded } from '../../catalog/not-loaded.ts';
import type { Corrections } from '../../logs/analyse/roles.ts';
import { formatCorrections, parseCorrections } from '../../logs/corrections.ts';
import { checkSize } from '../../logs/read/limits.ts';
import { InputError, quote } from '../../sim/input-error.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { FileButton } from '../../ui/controls/FileDrop.tsx';
import { saveText, useHandOver } from '../../ui/controls/HandOver.tsx';

interface Props {
  corrections: Corrections;
  onChange: (corrections: Corrections) => void;
}

const HEADING = '# Tool roles, for observe-decide-act trace --roles FILE';

/** Saves the reader's corrections, or loads them, in the form that the command reads. */
export function RolesFile({ corrections, onChange }: Props): ReactElement {
  const [handOver, hand] = useHandOver(corrections);
  const [problem, setProblem] = useState<{ message: string; at: Corrections }>();

  async function load(file: File): Promise<void> {
    try {
      checkSize(file.size);
      const { decodeText } = await import('../../formats/decode.ts').catch(notLoaded);
      onChange(parseCorrections(decodeText(new Uint8Array(await file.arrayBuffer()))));
    } catch (error) {
      const reason = error instanceof InputError ? error.message : 'The browser could not read it.';
      setProblem({ message: `Cannot read ${quote(file.name, 60)}. ${reason}`, at: corrections });
    }
  }

  const text = `${HEADING}\n${formatCorrections(corrections, '\n')}\n`;
  return (
    <div className="stack tight">
      <div className="cluster">
        <Button
          disabled={corrections.size === 0}
          onClick={() => hand(saveText('roles.txt', 'text/plain', text))}
        >
          Save roles
        </Button>
        <FileButton onFile={(file) => void load(file)}>Load roles…</FileButton>
      </div>
      {problem?.at === corrections && (
        <p className="note problem" role="alert">
          {problem.message}
        </p>
      )}
      {handOver}
    </div>
  );
}
