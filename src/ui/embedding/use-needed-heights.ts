import { useEffect, useState } from 'react';
import { heightIn, MEASURED_FRAME } from './messages.ts';

/** A phone, a course page's column, and a projector, at which the lecture-hall size is taller. */
const WIDTHS = [360, 800, 1280];
const QUIET_MS = 400;
const PATIENCE_MS = 30_000;

/** Pixels of height on each kind of screen. */
export interface Needs {
  readonly phone: number;
  readonly laptop: number;
}

/** Room for a control that adds a line, and for a student's machine, whose text wraps in other places. */
export function withHeadroom(height: number): number {
  return Math.ceil((height * 1.05 + 20) / 10) * 10;
}

/**
 * Loads the embed unseen at each width, and reports its heights once all have finished computing, or nothing if they
 * never do. Returns the function that stops.
 */
function measure(link: string, report: (needs: Needs | undefined) => void): () => void {
  const holder = document.createElement('div');
  holder.inert = true;
  holder.style.cssText = 'position:fixed;top:0;left:0;width:0;height:0;overflow:hidden;visibility:hidden';
  const frames = WIDTHS.map((width) =>
    Object.assign(document.createElement('iframe'), { name: MEASURED_FRAME, src: link, width, height: 4000 }),
  );
  for (const frame of frames) frame.style.border = '0';
  holder.attachShadow({ mode: 'closed' }).append(...frames);
  document.body.append(holder);

  const timer = window.setTimeout(finish, PATIENCE_MS);
  const heights = new Map<HTMLIFrameElement, number>();
  function onMessage(event: MessageEvent): void {
    for (const frame of frames) {
      const height = heightIn(event, frame);
      if (height === undefined || heights.set(frame, height).size < frames.length) continue;
      const [phone = 0, ...wider] = frames.map((each) => heights.get(each) ?? 0);
      finish({ phone, laptop: Math.max(...wider) });
    }
  }
  function stop(): void {
    window.clearTimeout(timer);
    window.removeEventListener('message', onMessage);
    holder.remove();
  }
  function finish(needs?: Needs): void {
    stop();
    report(needs);
  }
  window.addEventListener('message', onMessage);
  return stop;
}

/** The heights that this embed needs, or why there are none. With no link, nothing is measured. */
export function useNeededHeights(link: string | undefined): Needs | 'measuring' | 'unmeasured' | undefined {
  const [measured, setMeasured] = useState<{ link: string; needs: Needs | undefined }>();
  useEffect(() => {
    if (!link) return;
    let stop: (() => void) | undefined;
    const timer = window.setTimeout(() => {
      stop = measure(link, (needs) => setMeasured({ link, needs }));
    }, QUIET_MS);
    return () => {
      window.clearTimeout(timer);
      stop?.();
    };
  }, [link]);
  if (!link) return undefined;
  return measured?.link === link ? (measured.needs ?? 'unmeasured') : 'measuring';
}
