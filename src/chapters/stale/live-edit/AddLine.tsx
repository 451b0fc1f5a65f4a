import { useState, type ReactElement, type Ref } from 'react';
import { LONGEST_LINE } from '../../../catalog/stale/live-edit.figure.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import type { Game } from './use-game.ts';

interface Props {
  game: Game;
  button: Ref<HTMLButtonElement>;
}

/** The list's next line: one tap adds the last line again, or the reader types another. */
export function AddLine({ game, button }: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const line = typed.trim() || game.attempt.line;
  return (
    <div className="add-line">
      <Button ref={button} onClick={() => game.add(line)}>
        <span className="truncated">{`+ Add ${line}`}</span>
      </Button>
      <input
        className="input"
        aria-label="Or type a line of your own"
        placeholder="or type…"
        maxLength={LONGEST_LINE}
        enterKeyHint="done"
        autoCapitalize="none"
        autoComplete="off"
        value={typed}
        onFocus={game.hold}
        onChange={({ target }) => {
          game.hold();
          setTyped(target.value);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          // The focus moves to a button, which must not get the rest of this press.
          event.preventDefault();
          game.add(line);
        }}
      />
    </div>
  );
}
