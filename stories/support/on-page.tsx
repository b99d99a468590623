import type { Decorator } from '@storybook/react-vite';
import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';

const PAPER: CSSProperties = {
  background: '#f4f1ea',
  color: '#4a5263',
  font: '15px system-ui, sans-serif',
};

const HINT: CSSProperties = { margin: 0, padding: 24, textAlign: 'center' };

interface PageProps {
  /** The height of the part that is in view. */
  height: string;
  isSideways: boolean;
  /** There is page before the subject, as well as after it. */
  hasLead: boolean;
  children: ReactNode;
}

function Page({ height, isSideways, hasLead, children }: PageProps) {
  const view = useRef<HTMLDivElement>(null);
  const subject = useRef<HTMLDivElement>(null);
  // It opens with its subject in the middle of the view, or at the top if it is too tall for that.
  useLayoutEffect(() => {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = subject.current!;
    const { clientWidth, clientHeight } = view.current!;
    view.current!.scrollTo(
      offsetLeft - (clientWidth - offsetWidth) / 2,
      offsetTop - Math.max(clientHeight - offsetHeight, 0) / 2,
    );
  }, [isSideways, hasLead]);

  const filler = (
    <div style={{ display: 'grid', flex: '0 0 100%', alignContent: 'space-between', height }}>
      {!isSideways &&
        [0, 1].map((end) => (
          <p key={end} style={HINT}>
            Scroll ↕
          </p>
        ))}
    </div>
  );
  return (
    <div
      ref={view}
      role="region"
      aria-label="A page that scrolls"
      tabIndex={0}
      style={{
        ...PAPER,
        position: 'relative',
        height,
        overflow: isSideways ? 'auto hidden' : 'hidden auto',
        ...(isSideways && { display: 'flex', alignItems: 'center' }),
      }}
    >
      {hasLead && filler}
      <div ref={subject} style={{ flex: '0 0 80%' }}>
        {children}
        {isSideways && <p style={HINT}>Scroll ↔</p>}
      </div>
      {filler}
    </div>
  );
}

/** Puts a story in a page of its own that scrolls, and so works beside its controls on a docs page too. */
export const onPage =
  (defaultScroll: 'exit' | 'cover'): Decorator =>
  (Story, { args, viewMode }) => (
    <Page
      // A scene finds its scroller as it mounts.
      key={String(args.axis)}
      height={viewMode === 'docs' ? '340px' : '100dvh'}
      isSideways={args.axis === 'x'}
      hasLead={(args.scroll ?? defaultScroll) !== 'exit'}
    >
      <Story />
    </Page>
  );
