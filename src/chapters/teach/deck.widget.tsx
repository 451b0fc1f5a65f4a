import { useEffect, useState, type ReactElement } from 'react';
import type { RevealApi } from 'reveal.js';
import 'reveal.js/reveal.css';
import { usualLanguage } from '../../catalog/build/own-code.ts';
import { Button } from '../../ui/controls/Button.tsx';
import '../../ui/inventory/stage.css';
import { useAnswers } from '../../ui/learning/use-answers.ts';
import { NotLoaded } from '../../ui/on-demand.tsx';
import './slides/slides.css';
import { SHOWING, TURN } from './slides/speaker.ts';

/** As a clicker would, so that oda-deck.js offers the press to the slide's figure first. */
function turn(by: number): void {
  const key = by > 0 ? { key: 'PageDown', keyCode: 34 } : { key: 'PageUp', keyCode: 33 };
  document.body.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true }));
}

/** In a window of their own, or beside the slide where no window may open. */
function showNotes(deck: RevealApi): void {
  if (window.open('notes.html', 'oda-notes', 'width=760,height=680')) return;
  deck.configure({ showNotes: !deck.getConfig().showNotes });
  // The library scales the slide before it makes room for the notes.
  deck.layout();
}

/** Lets the window of notes follow the deck, and drive it. */
function serveNotes(deck: RevealApi): void {
  let notes: Window | undefined;
  const tell = (): void => notes?.postMessage({ subject: SHOWING, index: deck.getIndices().h }, '*');
  window.addEventListener('message', ({ source, data }) => {
    if (data?.subject !== TURN || (source as Window | null)?.opener !== window) return;
    notes = source as Window;
    if (data.by) turn(data.by);
    tell();
  });
  deck.on('slidechanged', tell);
  deck.addKeyBinding({ keyCode: 83, key: 'S', description: 'Speaker notes' }, () => showNotes(deck));
}

/** Runs the slides, and is the bar under them. `slides` has each one's place in the lesson. */
export default function Deck({ slides }: { slides: readonly string[] }): ReactElement {
  const [deck, setDeck] = useState<RevealApi>();
  const [index, setIndex] = useState(0);
  const [state, setState] = useState<'loading' | 'loaded' | 'failed'>('loading');
  const language = usualLanguage(useAnswers()[0]);
  useEffect(() => document.body.setAttribute('data-language', language), [language]);

  useEffect(() => {
    async function start(): Promise<void> {
      // reveal.js needs a browser even to be imported, so the build must not meet it.
      const { deck: started, loaded } = await (await import('./slides/start-deck.ts')).startDeck();
      const follow = (): void => setIndex(started.getIndices().h);
      started.on('slidechanged', follow);
      follow();
      serveNotes(started);
      setDeck(started);
      await loaded;
      setState('loaded');
    }
    start().catch(() => setState('failed'));
  }, []);

  if (state === 'failed') return <NotLoaded />;
  return (
    // A click leaves the focus where it was, so that Space still means "go on".
    <nav
      className="deck-bar needs-script"
      aria-label="Slides"
      aria-busy={state === 'loading'}
      onMouseDown={(event) => event.preventDefault()}
    >
      <a href="teach.html#lesson">The lesson</a>
      <span className="truncated">{`${index + 1} of ${slides.length} · ${slides[index]}`}</span>
      <Button look="text" onClick={() => deck && showNotes(deck)}>
        Notes
      </Button>
      <Button look="text" disabled={state === 'loading'} onClick={() => window.print()}>
        PDF
      </Button>
      <Button look="text" className="deck-wide" onClick={() => deck?.triggerKey(70)}>
        Full screen
      </Button>
      <Button aria-label="Go back" onClick={() => turn(-1)}>
        ←
      </Button>
      <Button aria-label="Go on" onClick={() => turn(1)}>
        →
      </Button>
    </nav>
  );
}
