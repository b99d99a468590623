import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';

/** A view of a fixed size, scaled down as a whole in a grid cell that is too small for it. */
export function Fitted(props: { width: number; height: number; children: ReactNode }) {
  const { width, height, children } = props;
  const cell = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const element = cell.current!;
    const fit = () =>
      setScale(Math.min(1, element.clientWidth / width, element.clientHeight / height));
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, [width, height]);
  // Out of the flow, or the view would hold the cell, and a phone's page, as wide as it last was.
  const centred = {
    position: 'absolute',
    top: '50%',
    left: '50%',
    translate: '-50% -50%',
  } as const;
  return (
    <div ref={cell} style={{ position: 'relative', overflow: 'clip' }}>
      <div style={{ ...centred, width, scale: `${scale}` }}>{children}</div>
    </div>
  );
}
