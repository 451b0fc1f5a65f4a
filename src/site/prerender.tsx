import type { MDXContent } from 'mdx/types';
import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { byPart, CHAPTERS, SITE_NAME } from '../catalog/chapters.ts';
import { PACKAGES } from '../catalog/packages.ts';
import { answerKey } from '../catalog/questions.ts';
import { PARTS } from '../chapters/teach/lesson.tsx';
import { Slides } from '../chapters/teach/slides/Slides.tsx';
import type { Stop } from '../ui/learning/route.widget.tsx';
import type { ChapterEntry, ChapterMeta } from './chapter.ts';
import { CHECKS, RIGHT_ANSWERS } from './checks.ts';
import { Contents } from './Contents.tsx';
import { Head, SITE_URL } from './Head.tsx';
import { createIslands } from './islands.tsx';
import { LoadFailure } from './LoadFailure.tsx';
import { outlineOf } from './outline.tsx';
import { PROSE_COMPONENTS } from './prose/components.tsx';
import { learningComponents } from './prose/learning.tsx';
import { minutesToRead } from './reading-time.tsx';
import { Shell } from './Shell.tsx';

export interface RenderedPage {
  readonly head: string;
  readonly body: string;
  /** A chapter sets its text in the web font at once. An embed decides for itself. */
  readonly webfont: boolean;
  /** The source files that its scripts will import at once, from the project's root. */
  readonly modules: readonly string[];
  /** Those that load later. Their styles come at once, since their figures already show. */
  readonly later?: readonly string[];
}

const HYDRATE = '/src/site/hydrate.tsx';

type Prose = { default: MDXContent; meta: ChapterMeta };
type ProsePage = ChapterEntry & { id: string; Content: MDXContent };

const chapterFiles = import.meta.glob<Prose>('../chapters/*/chapter.mdx', { eager: true });
const otherFiles = import.meta.glob<Prose>(['./*.page.mdx', '../chapters/*/*.page.mdx'], { eager: true });

const course = Object.entries(CHAPTERS).flatMap(([id, listing]): ProsePage[] => {
  const prose = chapterFiles[`../chapters/${id}/chapter.mdx`];
  return prose ? [{ id, ...listing, ...prose.meta, Content: prose.default }] : [];
});

/** `NAME.page.mdx` is a page outside the reading order. */
const others = Object.entries(otherFiles).map(([path, prose]): ProsePage => {
  const id = path.replace(/^.*\/|\..*$/g, '');
  return { id, page: `${id}.html`, name: prose.meta.title, ...prose.meta, Content: prose.default };
});

function stopAt({ id, page, name, title, Content }: ProsePage): Stop {
  const scope = `check.${id}`;
  const questions = (CHECKS[scope] ?? []).map((question) => answerKey(scope, question));
  return { page, name, title, questions, minutes: minutesToRead(Content) };
}

const route = byPart(course.filter(({ part }) => part)).map(([name, chapters]) => ({
  name,
  stops: chapters.map(stopAt),
}));

const outlines = new Map(course.map(({ id, Content }) => [id, outlineOf(id, Content)]));

async function renderProse(chapter: ProsePage): Promise<RenderedPage> {
  const { paths, ...islands } = await createIslands();
  const components = {
    ...PROSE_COMPONENTS,
    ...islands,
    ...learningComponents(chapter.id, islands.Widget),
    Contents: (): ReactElement => <Contents label="The course" chapters={course} />,
    Route: (): ReactElement => <islands.Widget name="route" parts={route} />,
    Builder: (): ReactElement => (
      <islands.Widget
        name="builder"
        wide
        listings={[...outlines.values()].flatMap(({ listings }) => listings)}
      />
    ),
  };
  const body = renderToStaticMarkup(
    <Shell chapter={chapter} course={course}>
      <chapter.Content components={components} />
    </Shell>,
  );
  // A host shows the 404 page at any depth, where relative addresses would miss.
  const base = chapter.id === '404' && SITE_URL ? renderToStaticMarkup(<base href={SITE_URL} />) : '';
  const head = base + renderToStaticMarkup(<Head {...chapter} />);
  return {
    head,
    body,
    webfont: true,
    modules: [HYDRATE, ...paths.slice(0, 1)],
    later: paths.slice(1),
  };
}

/** A page with no shell, which scripts fill. */
function renderBare(
  meta: Pick<ChapterMeta, 'title' | 'description'>,
  content: ReactElement,
  /** Asked afterwards, since an island's module is known only once it has been rendered. */
  modules: () => readonly string[],
): RenderedPage {
  const body = renderToStaticMarkup(
    <>
      <LoadFailure />
      {content}
      <noscript>
        This page needs scripts. <a href="index.html">The chapters</a> show their figures without them.
      </noscript>
    </>,
  );
  return { head: renderToStaticMarkup(<Head {...meta} />), body, webfont: false, modules: modules() };
}

function renderEmbed(): RenderedPage {
  const predictions = Object.fromEntries([...outlines].map(([id, outline]) => [id, outline.predictions]));
  return renderBare(
    { title: 'Figure', description: `One figure from ${SITE_NAME}.` },
    <div id="embed" data-predictions={JSON.stringify(predictions)} />,
    () => ['/src/site/embed/start.tsx'],
  );
}

async function renderSlides(): Promise<RenderedPage> {
  const { Widget, paths } = await createIslands();
  const title = 'The lecture';
  return renderBare(
    { title, description: 'Slides on stale observations, agent loops and guards, with live figures.' },
    <main className="deck">
      <h1 className="visually-hidden">{title}</h1>
      <Slides parts={PARTS} />
      <Widget name="deck" slides={PARTS.flatMap((part) => part.slides.map(() => part.title))} />
      <script src="oda-deck.js" defer />
    </main>,
    () => [HYDRATE, ...paths],
  );
}

async function renderLauncher(): Promise<RenderedPage> {
  const { Widget, paths } = await createIslands();
  return renderBare(
    { title: 'The course', description: 'The whole course, reporting to a learning management system.' },
    <Widget name="lms" right={RIGHT_ANSWERS} pages={course.map(({ page }) => page)} />,
    () => [HYDRATE, ...paths],
  );
}

/** Every page of the site, by file name. */
export const PAGES = new Map<string, () => RenderedPage | Promise<RenderedPage>>([
  ...[...course, ...others].map((chapter) => [chapter.page, () => renderProse(chapter)] as const),
  ['embed.html', renderEmbed],
  ['slides.html', renderSlides],
  [PACKAGES.launcher, renderLauncher],
]);
