import type { ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { seedsFor } from '../catalog/at-once.ts';
import type { AnyValues } from '../catalog/setting.ts';
import { completeValues } from '../catalog/values.ts';
import { VIEWS, WIDGETS, type Entry } from '../chapters/registry.ts';
import { createPage } from '../store/page.ts';
import { FigureFrame } from '../ui/figure/FigureFrame.tsx';
import { WidgetRoot } from './WidgetRoot.tsx';

async function loadAll<Module>(
  registry: ReadonlyMap<string, Entry<Module>>,
): Promise<(id: string) => { module: Module; path: string }> {
  const loaded = new Map<string, { module: Module; path: string }>();
  for (const [id, { path, load }] of registry) loaded.set(id, { path, module: await load() });
  return (id) => {
    const entry = loaded.get(id);
    if (!entry) throw new Error(`There is no “${id}”. There are: ${[...loaded.keys()].join(', ')}.`);
    return entry;
  };
}

export interface Islands {
  readonly Figure: (props: { id: string; preset?: AnyValues }) => ReactElement;
  readonly Widget: (props: { name: string; wide?: boolean } & AnyValues) => ReactElement;
  /** The source file of each island rendered so far. */
  readonly paths: readonly string[];
}

/** The components with which one page's MDX places its interactive parts. Each is prerendered as its own root. */
export async function createIslands(): Promise<Islands> {
  const [view, widget] = [await loadAll(VIEWS), await loadAll(WIDGETS)];
  const paths: string[] = [];
  let figures = 0;

  function island(path: string, content: ReactElement, props: AnyValues, attributes: object): ReactElement {
    const identifierPrefix = `i${paths.push(path)}`;
    return (
      <div
        {...attributes}
        data-module={path}
        data-prefix={identifierPrefix}
        data-props={JSON.stringify(props)}
        dangerouslySetInnerHTML={{ __html: renderToString(content, { identifierPrefix }) }}
      />
    );
  }

  return {
    paths,
    Figure({ id, preset }) {
      const { module, path } = view(id);
      if (paths.includes(path)) throw new Error(`The figure ${id} stands twice on one page.`);
      const seeds = seedsFor(module.figure, completeValues(module.figure.settings, preset));
      const page = createPage([{ figure: module.figure, preset, seeds }]);
      const number = (figures += 1);
      return island(
        path,
        <FigureFrame module={module} page={page} number={number} />,
        { preset, seeds, number },
        { 'data-view': id },
      );
    },
    Widget({ name, wide, ...props }) {
      const { module: Content, path } = widget(name);
      return island(path, <WidgetRoot Widget={Content} props={props} />, props, {
        'data-widget': name,
        className: wide ? 'wide' : undefined,
      });
    },
  };
}
