import type { ReactElement, ReactNode } from 'react';
import { byPart, COURSE_PARTS, SITE_NAME } from '../catalog/chapters.ts';
import type { ChapterEntry } from './chapter.ts';
import { Contents } from './Contents.tsx';
import { LoadFailure } from './LoadFailure.tsx';

interface Props {
  chapter: ChapterEntry;
  course: readonly ChapterEntry[];
  children: ReactNode;
}

function ChapterLinks({ chapter, course }: Omit<Props, 'children'>): ReactElement {
  return (
    <div className="site-parts">
      {byPart(course).map(([part, chapters]) => (
        <div key={part}>
          <p aria-hidden="true">{part}</p>
          <ol aria-label={part}>
            {chapters.map(({ page, name }) => (
              <li key={page}>
                <a href={page} aria-current={page === chapter.page ? 'page' : undefined}>
                  {name}
                </a>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

/** Leads to the next chapter of the route. At its end, it offers the teachers' page. */
function Onward({ chapter, course }: Omit<Props, 'children'>): ReactNode {
  const next = chapter.part && course[course.findIndex(({ page }) => page === chapter.page) + 1];
  if (!next) return null;
  if (!next.part) return <Contents label="That ends the course. Do you teach?" chapters={[next]} />;
  const label = next.part === chapter.part ? 'Next' : `Next part: ${COURSE_PARTS[next.part]}`;
  return <Contents label={label} chapters={[next]} />;
}

/** What stands around every chapter's prose. It is rendered at build time, and never hydrates. */
export function Shell({ chapter, course, children }: Props): ReactElement {
  return (
    <>
      <header className="site-header">
        <a className="skip-link button" href="#content">
          Skip to the chapter
        </a>
        <a className="site-name" href="index.html">
          {SITE_NAME}
        </a>
        {course.length > 1 && (
          <nav aria-label="Chapters">
            <ChapterLinks chapter={chapter} course={course} />
            <details>
              <summary>Chapters</summary>
              <ChapterLinks chapter={chapter} course={course} />
            </details>
          </nav>
        )}
      </header>
      <main id="content" className="prose" data-page={chapter.page}>
        <header>
          <h1>{chapter.title}</h1>
          <p>
            {chapter.lead} {chapter.shortcut}
          </p>
        </header>
        <LoadFailure />
        <noscript>
          <p className="note">Scripts are off, so the figures show but do not respond.</p>
        </noscript>
        {children}
        <Onward chapter={chapter} course={course} />
      </main>
      <footer className="site-footer">
        {SITE_NAME} is free under the MIT licence. It runs in your browser, and tracks nobody.{' '}
        <a href="teach.html#glossary">Glossary</a>
      </footer>
    </>
  );
}
