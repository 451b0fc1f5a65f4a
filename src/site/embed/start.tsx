import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { SITE_NAME } from '../../catalog/chapters.ts';
import { changedOptions, readEmbedAddress, type EmbedOptions } from '../../catalog/embed-options.ts';
import { pairsIn } from '../../catalog/links.ts';
import { assumedBy } from '../../catalog/questions.ts';
import type { Pairs } from '../../catalog/values.ts';
import { VIEWS } from '../../chapters/registry.ts';
import { quote } from '../../sim/input-error.ts';
import { followInAddressBar, onFragmentChange } from '../../store/address.ts';
import { createPage, type Page } from '../../store/page.ts';
import { FITTED_FRAME, MEASURED_FRAME, SLIDE_FRAME } from '../../ui/embedding/messages.ts';
import type { FigureModule } from '../../ui/figure/context.ts';
import { FigureFrame } from '../../ui/figure/FigureFrame.tsx';
import { LinkNotes } from '../../ui/figure/LinkNotes.tsx';
import { arriveAt } from '../arrival.ts';
import { Covered } from './Covered.tsx';
import { followPagingKeys } from './deck.ts';
import { reportFinalHeight, reportHeight, syncWithBuilder } from './host.ts';
import { loadQuiz, type Predictions } from './quiz.tsx';
import { fitSlide, printPlayed } from './slide.ts';

const FONT_WAIT_MS = 400;

/** A sandbox would refuse the font, and log an error. Elsewhere, a short wait keeps the text from jumping. */
async function loadFont(): Promise<void> {
  if (window.origin === 'null') return;
  const loaded = await Promise.race([
    document.fonts.load('1em "Inter Variable"').catch(() => false),
    new Promise((resolve) => window.setTimeout(resolve, FONT_WAIT_MS, false)),
  ]);
  if (loaded) document.documentElement.classList.add('webfont');
}

function FigureList({ id }: { id: string | undefined }): ReactElement {
  return (
    <>
      <h1>{id === undefined ? 'Choose a figure' : `There is no figure ${quote(id)}`}</h1>
      <p>The figures are:</p>
      <ul className="embed-list">
        {[...VIEWS.keys()].map((known) => (
          <li key={known}>
            <a className="text-button" href={`embed.html?figure=${known}`}>
              {known}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

function startFigure({ figure }: FigureModule, pairs: Pairs, options: EmbedOptions): Page {
  const page = createPage([{ figure }]);
  page.load(figure.id, pairs);
  arriveAt(page);
  followInAddressBar(page, changedOptions(options));
  syncWithBuilder(page, figure);
  if (window.name === SLIDE_FRAME) printPlayed(page, figure);
  return page;
}

export async function startEmbed(element: HTMLElement): Promise<void> {
  const { id, options, problems, pairs } = readEmbedAddress(pairsIn(location));
  window.addEventListener('hashchange', onFragmentChange);
  const [framed, onSlide] = [window.parent !== window, window.name === SLIDE_FRAME];
  document.documentElement.dataset.theme = options.theme;
  document.documentElement.dataset.size = options.size;
  document.documentElement.toggleAttribute('data-framed', framed && window.name !== FITTED_FRAME);
  // In a frame, the page's one main landmark is the host's, unless the frame is the whole screen.
  if (!framed || onSlide) element.role = 'main';
  const [module, quiz] = await Promise.all([
    VIEWS.get(id ?? '')?.load(),
    loadQuiz(options.quiz, JSON.parse(element.dataset.predictions ?? '{}') as Predictions),
    loadFont(),
  ]);
  if (options.quiz && !quiz)
    problems.push({ known: false, message: `quiz: there are no questions named ${quote(options.quiz)}` });

  let content = (
    <>
      <FigureList id={id} />
      <LinkNotes problems={problems} />
    </>
  );
  if (module) {
    document.title = options.heading.trim() || module.figure.title;
    const asked = quiz?.predictions ?? [];
    const page = startFigure(module, [...assumedBy(asked, module.figure.id), ...pairs], options);
    const figure = <FigureFrame module={module} page={page} embed={options} />;
    content = (
      <>
        <h1>{document.title}</h1>
        <p className="embed-summary">{module.figure.summary}</p>
        <LinkNotes problems={problems} />
        {quiz?.content}
        {asked.length === 0 ? (
          figure
        ) : (
          <Covered until={window.name === MEASURED_FRAME ? [] : asked}>{figure}</Covered>
        )}
      </>
    );
  } else if (quiz && id === undefined) {
    document.title = `${quiz.chapter.name}: questions`;
    content = (
      <>
        <h1 className="visually-hidden">{document.title}</h1>
        <LinkNotes problems={problems} />
        {quiz.content}
        <p className="figure-footer">
          <a className="text-button" href={quiz.chapter.page} target="_blank" rel="noopener">
            {`${quiz.chapter.name}, in ${SITE_NAME}`}
          </a>
        </p>
      </>
    );
  }
  if (onSlide) element.ariaLabel = document.title;
  // At once, so that the first height reported is the figure's.
  flushSync(() => createRoot(element).render(content));
  followPagingKeys();
  if (onSlide) fitSlide(element);
  if (framed) (window.name === MEASURED_FRAME ? reportFinalHeight : reportHeight)(element);
}
