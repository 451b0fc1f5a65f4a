import {
  useId,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { addressInWords, readAddress } from '../../models/address.ts';
import type { ChatModel } from '../../sim/chat.ts';
import { InputError } from '../../sim/input-error.ts';
import { Backticked } from '../Backticked.tsx';
import { Button } from '../controls/Button.tsx';
import { copyText, useHandOver } from '../controls/HandOver.tsx';
import { useReveal } from '../reveal.ts';
import './connect-form.css';
import { connect, tryCommand, type Trouble } from './connect.ts';

export interface ConnectProps {
  /** The figure holds a model, in a private setting. */
  connected: boolean;
  /** Called at each press of the main button, to keep the model and start a run. No request has been made yet. */
  onRun: (model: ChatModel) => void;
  /** Called to drop the model. */
  onDisconnect: () => void;
  /** The challenge that the offered command plays. */
  challenge: string;
  /** A sentence on what one run will ask of the model. */
  children?: ReactNode;
}

/** It is uncontrolled, since React would copy a controlled value, and so the key, into the page's markup. */
function Box({
  label,
  hint,
  ...input
}: ComponentProps<'input'> & { label: string; hint: string }): ReactElement {
  const id = useId();
  return (
    <div className="control">
      <label className="control-label" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        className="input"
        aria-describedby={`${id}-hint`}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        {...input}
      />
      <p id={`${id}-hint`} className="fine muted">
        {hint}
      </p>
    </div>
  );
}

function Blocked({ causes, command }: Required<Pick<Trouble, 'causes'>> & { command: string }): ReactElement {
  const [handOver, hand] = useHandOver(command);
  return (
    <>
      {causes.length > 1 && <p>A browser does not say why. These are the likely causes.</p>}
      {causes.map(({ cause, cure }) => (
        <p key={cause}>
          <b>{cause}</b> <Backticked>{cure}</Backticked>
        </p>
      ))}
      <p>
        Or put the model to a challenge from a terminal, where no browser is in the way. For a key, add
        --key-env and the name of the variable that holds it.
      </p>
      <p className="connect-command spread well">
        <code translate="no">{command}</code>
        <Button look="text" onClick={() => void copyText('Command', command).then(hand)}>
          Copy
        </Button>
      </p>
      {handOver}
    </>
  );
}

/** Asks for an endpoint. It is no `form`, which a sandbox would not submit, and which could put the key in an address. */
export default function ConnectForm(props: ConnectProps): ReactElement {
  const { connected, onRun, onDisconnect, challenge, children } = props;
  const urlBox = useRef<HTMLInputElement>(null);
  const nameBox = useRef<HTMLInputElement>(null);
  const keyBox = useRef<HTMLInputElement>(null);
  const mainButton = useRef<HTMLButtonElement>(null);
  const [target, setTarget] = useState({ address: '', name: '' });
  const [trouble, setTrouble] = useState<Trouble>();
  const note = useReveal<HTMLDivElement>(trouble?.message);
  const settled = connected && !trouble;

  function run(): void {
    const [url = '', name = '', key] = [urlBox, nameBox, keyBox].map(({ current }) => current?.value);
    try {
      const model = connect({ url, model: name, key }, setTrouble);
      setTarget({ address: addressInWords(readAddress(url)), name: model.name });
      setTrouble(undefined);
      // The boxes are about to hide, and would take the focus with them.
      mainButton.current?.focus({ preventScroll: true });
      onRun(model);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setTrouble({ message: error.message });
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    // The focus moves to the button, which would take the same key for a second press.
    event.preventDefault();
    run();
  }

  function disconnect(): void {
    if (keyBox.current) keyBox.current.value = '';
    setTrouble(undefined);
    mainButton.current?.focus({ preventScroll: true });
    onDisconnect();
  }

  return (
    <div className="connect-form stack" role="group" aria-label="Your own model">
      <div className="controls" hidden={settled} onKeyDown={onKeyDown}>
        <Box
          ref={urlBox}
          type="url"
          label="Address"
          hint="Any OpenAI-compatible server. Ollama’s is http://localhost:11434/v1"
        />
        <Box ref={nameBox} type="text" label="Model" hint="As that server names it." />
        <Box
          ref={keyBox}
          type="password"
          label="Key, if it needs one"
          hint="Never saved, or put in a link."
        />
      </div>
      <div className="cluster">
        <Button ref={mainButton} look="primary" onClick={run}>
          {settled ? 'Run' : 'Connect and run'}
        </Button>
        {connected && (
          <Button look="text" onClick={disconnect}>
            Disconnect
          </Button>
        )}
        <p className="muted">
          {settled ? (
            <span translate="no">{`${target.name} at ${target.address}.`}</span>
          ) : (
            'Your browser will send the prompts and the key to that address, and nowhere else.'
          )}{' '}
          {children}
        </p>
      </div>
      {trouble && (
        <div ref={note} className="note problem stack tight">
          <p role="alert">{trouble.message}</p>
          {trouble.causes && (
            <Blocked causes={trouble.causes} command={tryCommand(challenge, target.address, target.name)} />
          )}
        </div>
      )}
    </div>
  );
}
