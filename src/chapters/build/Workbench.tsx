import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { LANGUAGE_NAMES } from '../../catalog/build/coding.ts';
import { passedKey } from '../../catalog/build/own-code.ts';
import type { Option } from '../../catalog/setting.ts';
import type { Language } from '../../interpreters/language.ts';
import type { RunRecord } from '../../sim/challenges/record.ts';
import type { ChallengeId } from '../../sim/challenges/worlds/index.ts';
import { counted } from '../../sim/words.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Choice, Menu } from '../../ui/controls/Choice.tsx';
import { saveText, useHandOver } from '../../ui/controls/HandOver.tsx';
import { Controls } from '../../ui/figure/Controls.tsx';
import { GetCommand } from '../../ui/GetCommand.tsx';
import { useAnswers } from '../../ui/learning/use-answers.ts';
import { focusOn, useReveal } from '../../ui/reveal.ts';
import { Editor } from './editor/Editor.tsx';
import { ErrorOutput } from './ErrorOutput.tsx';
import { pythonRefusal } from './python.ts';
import { useLines } from './replay/story.ts';
import { fileName, starterOf } from './starters.ts';
import type { Code } from './use-code.ts';

const LANGUAGES = Object.entries(LANGUAGE_NAMES).map(([text, label]) => ({ text, label }));

/** For a button that is about to go, and would take the focus with it. */
export function focusRun({ currentTarget }: { currentTarget: Element }): void {
  focusOn(currentTarget.closest('.challenge')?.querySelector<HTMLElement>('.run'));
}

/** One that goes when it is pressed. */
function NoteButton({ onPress, children }: { onPress: () => void; children: string }): ReactElement {
  return (
    <Button
      look="text"
      onClick={(event) => {
        focusRun(event);
        onPress();
      }}
    >
      {children}
    </Button>
  );
}

function NoPython({ id, onSwitch }: { id: ChallengeId; onSwitch: () => void }): ReactElement | null {
  const refusal = useStore(pythonRefusal);
  const note = useReveal<HTMLDivElement>(refusal);
  if (!refusal) return null;
  return (
    <div ref={note} className="note problem stack tight" role="alert">
      <p>
        {refusal.message} <NoteButton onPress={onSwitch}>Switch to JavaScript</NoteButton>
      </p>
      <p>
        Or download your code, and check it on your own computer:{' '}
        <code translate="no">{`observe-decide-act check ${id} ${id}.py`}</code>. <GetCommand />
      </p>
    </div>
  );
}

function Earlier({ id, earlier, code, goBackTo }: Code & { id: ChallengeId }): ReactElement {
  const passed = useAnswers()[0][passedKey(id)];
  const versions = earlier.map((each, at) => ({
    text: String(at),
    label: `${at + 1} back: ${each === passed ? 'it passed' : counted(each.trimEnd().split('\n').length, 'line')}`,
  }));
  return (
    <Menu
      aria-label="Earlier versions"
      options={[{ text: '-1', label: 'Earlier versions' }, ...versions]}
      value={String(earlier.indexOf(code))}
      onChange={(at) => goBackTo(earlier[Number(at)] ?? code)}
    />
  );
}

interface Props {
  id: ChallengeId;
  run: RunRecord;
  editing: Code;
  /** The author of the link asked for the starter, so the reader need not be told that it is not theirs. */
  fresh: boolean;
  options: readonly Option[];
  onOpen: (id: string) => void;
  onRun: () => void;
}

/** The choice of challenge, its task, and the reader's code. */
export function Workbench({ id, run, editing, fresh, options, onOpen, onRun }: Props): ReactElement {
  const { language, code, saved, borrowed, kept } = editing;
  const lines = useLines(run);
  const [handOver, hand] = useHandOver(code);
  const starter = starterOf(id, language);
  const file = fileName(id, language);
  return (
    <div className="workbench stack tight">
      <Controls className="needs-script">
        <Choice label="Challenge" options={options} value={id} onChange={onOpen} />
      </Controls>
      <p className="small">{run.task}</p>
      <Editor
        key={file}
        {...{ code, language, borrowed, onRun }}
        lit={code === run.agent.source ? lines : []}
        onChange={editing.edit}
      />
      <div className="editor-tools cluster needs-script">
        <Button look="primary" className="run" title="Ctrl+Enter or ⌘+Enter" onClick={onRun}>
          Run
        </Button>
        <Choice
          label="Language"
          options={LANGUAGES}
          value={language}
          onChange={(next) => editing.switchTo(next as Language)}
        />
        <Button look="text" disabled={code === starter} onClick={editing.startOver}>
          Start over
        </Button>
        <Button look="text" onClick={() => hand(saveText(file, 'text/plain', code))}>
          Download
        </Button>
        {code === saved && (
          <span className="fine muted" data-passing>
            {kept ? 'Saved' : 'This page cannot save. Download your code, or copy a link.'}
          </span>
        )}
        {editing.earlier.length > 0 && <Earlier {...editing} id={id} />}
      </div>
      <ErrorOutput run={run} />
      {language === 'python' && <NoPython id={id} onSwitch={() => editing.switchTo('js')} />}
      {borrowed && !fresh && (
        <p className="note cluster">
          <span>This is not your saved code, which is safe.</span>
          <NoteButton onPress={editing.giveBack}>Back to mine</NoteButton>
          <NoteButton onPress={editing.keep}>Save this instead</NoteButton>
        </p>
      )}
      {!borrowed && code !== (saved ?? starter) && (
        <p className="note cluster">
          <span>This code is not saved until you change it.</span>
          <NoteButton onPress={editing.keep}>Save it now</NoteButton>
        </p>
      )}
      {handOver}
    </div>
  );
}
