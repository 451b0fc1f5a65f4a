import { useEffect, useState, type ReactElement, type RefObject } from 'react';
import { shallow } from 'zustand/vanilla/shallow';
import { changedOptions } from '../../../catalog/embed-options.ts';
import { chapterLink, embedLink } from '../../../catalog/links.ts';
import { progress } from '../../../store/progress.ts';
import { saveChart } from '../../charts/save.ts';
import { copyText, HandOver, type Handed } from '../../controls/HandOver.tsx';
import { useAnswers } from '../../learning/use-answers.ts';
import { useFigure, useFigureState, type FigureScope } from '../context.ts';
import { EmbedPanel } from './EmbedPanel.tsx';
import { RowsPanel } from './RowsPanel.tsx';

export type Tool = 'link' | 'rows' | 'svg' | 'png' | 'embed';

interface Props {
  tool: Tool;
  root: RefObject<HTMLElement | null>;
}

async function copyLink({ figure, page, embed }: FigureScope): Promise<Handed> {
  const { values: set } = page.stateOf(figure.id);
  const values = { ...set, ...figure.copied?.(set, progress.getState()) };
  const link = embed ? embedLink(figure, values, changedOptions(embed)) : chapterLink(figure, values);
  const text = new URL(link, location.href).href;
  if (!figure.holdsOwn?.(values)) return copyText('Link', text);
  return {
    message:
      'No link can carry what is your own here, so none was copied. This one opens the figure without it.',
    text,
  };
}

/** Copies or saves once, when it appears, and shows what came of it until the figure is set otherwise. */
function Delivery({ deliver }: { deliver: () => Promise<Handed> }): ReactElement {
  const [first] = useState(() => deliver);
  const [handed, setHanded] = useState<Handed>();
  const [set, [saved]] = [useFigureState((state) => state.values), useAnswers()];
  const values = { ...set, ...useFigure().figure.copied?.(set, saved) };
  const [source] = useState(values);
  useEffect(() => void first().then(setHanded), [first]);
  if (!shallow(values, source)) return <p>The figure has changed since. Press the button again.</p>;
  return handed ? <HandOver handed={handed} /> : <p>Working…</p>;
}

export default function ToolPanel({ tool, root }: Props): ReactElement {
  const scope = useFigure();
  return (
    <div>
      {tool === 'rows' && <RowsPanel />}
      {tool === 'embed' && <EmbedPanel />}
      {tool === 'link' && <Delivery deliver={() => copyLink(scope)} />}
      {(tool === 'svg' || tool === 'png') && (
        <Delivery deliver={() => saveChart(root.current, scope, tool)} />
      )}
    </div>
  );
}
