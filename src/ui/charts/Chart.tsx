import {
  useLayoutEffect,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';

interface Props extends Omit<ComponentProps<'svg'>, 'title'> {
  label: string;
  height: number;
  /** Its heading, and a line under that. Both start at the edge of the left margin. */
  title?: ReactNode;
  note?: string;
  /** Room for labels left and right of the plot. Text at a negative x falls in the left one. */
  left?: 's' | 'm' | 'l';
  right?: 's' | 'm' | 'l';
}

/** In pixels, as charts.css has them. */
export const MARGINS = { s: 36, m: 52, l: 96 };

/**
 * One panel of a chart. Give x in percent and y in pixels: the browser then lays it out for any width,
 * with scripts off too, and never scales its text. All that stands inside a Chart is saved with the image.
 */
export function Chart({
  label,
  title,
  note,
  left,
  right,
  className,
  children,
  ...rest
}: Props): ReactElement {
  const x = left && -MARGINS[left];
  return (
    <svg
      className={className ? `chart ${className}` : 'chart'}
      role="group"
      aria-label={label}
      data-left={left}
      data-right={right}
      {...rest}
    >
      {title && (
        <text x={x} y={14} className="chart-title">
          {title}
        </text>
      )}
      {note && (
        <text x={x} y={32} className="chart-tick">
          {note}
        </text>
      )}
      {children}
    </svg>
  );
}

/** Rounded, since engines differ in the last digit and hydration would notice. */
export function percent(value: number | undefined): string {
  return `${Number((value ?? 0).toFixed(3))}%`;
}

/** Rounded for the same reason. */
export function pixels(value: number): number {
  return Number(value.toFixed(1));
}

/** For paths, which cannot take percent: inside it, x runs from 0 to 100 and y stays in pixels. */
export function Stretched({ height, ...rest }: ComponentProps<'svg'> & { height: number }): ReactElement {
  return (
    <svg
      className="stretched"
      role="none"
      width="100%"
      height={height}
      viewBox={`0 0 100 ${height}`}
      preserveAspectRatio="none"
      {...rest}
    />
  );
}

/** An element's width in pixels, for the rare layout that percent cannot express. It is `initial` until measured. */
export function useWidth(element: RefObject<Element | null>, initial: number): number {
  const [width, setWidth] = useState(initial);
  useLayoutEffect(() => {
    if (!element.current) return;
    // A frame in a closed tab has no width yet.
    const observer = new ResizeObserver(
      ([entry]) => entry?.contentRect.width && setWidth(entry.contentRect.width),
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}
