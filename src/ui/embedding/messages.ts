import { queryOf } from '../../catalog/links.ts';
import type { Pairs } from '../../catalog/values.ts';

/** The name of the builder's frame. Only a frame of this name tells its parent what the reader has set. */
export const PREVIEW_FRAME = 'oda-preview';
/** A frame of this name is loaded only for its height, and so tells none until it has finished computing. */
export const MEASURED_FRAME = 'oda-measured';
/** The frame of an `<oda-figure>`. It has no height to spare, and takes its host's colour scheme. */
export const FITTED_FRAME = 'oda-fitted';
/** A frame of this name fills a slide. */
export const SLIDE_FRAME = 'oda-slide';

const SETTINGS = 'oda.settings';

/** Tells every kind of host that listens how tall this frame should be. */
export function postHeight(height: number): void {
  window.parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  window.parent.postMessage({ context: 'h5p', action: 'resize', scrollHeight: height }, '*');
  window.parent.postMessage(JSON.stringify({ src: location.href, context: 'iframe.resize', height }), '*');
}

export function heightIn(
  { data, source }: MessageEvent,
  frame: HTMLIFrameElement | null,
): number | undefined {
  return source && source === frame?.contentWindow && data?.subject === 'lti.frameResize'
    ? Number(data.height)
    : undefined;
}

export function postSettings(to: Window | null | undefined, pairs: Pairs): void {
  to?.postMessage({ subject: SETTINGS, query: queryOf(pairs) }, '*');
}

export function settingsIn(
  { data, source }: MessageEvent,
  from: Window | null | undefined,
): Pairs | undefined {
  return source && source === from && data?.subject === SETTINGS
    ? [...new URLSearchParams(String(data.query))]
    : undefined;
}
