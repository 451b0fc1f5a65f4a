import type { ReactNode } from 'react';
import type { PartId } from '../catalog/chapters.ts';

export interface ChapterMeta {
  readonly title: string;
  /** One line under the title. */
  readonly lead: string;
  /** A link after the lead, for a reader who came for something else. */
  readonly shortcut?: ReactNode;
  /** For search results and shared links. */
  readonly description: string;
}

export interface ChapterEntry extends ChapterMeta {
  readonly page: string;
  readonly name: string;
  readonly part?: PartId;
}
