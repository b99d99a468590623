import type { Decorator } from '@storybook/react-vite';
import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';

const PAPER: CSSProperties = {
  background: '#f4f1ea',
  color: '#4a5263',
  font: '15px system-ui, sans-serif',
};

/** No taller than the least page that shows around a subject. */
const HINT: CSSProperties = { margin: 0, lineHeight: '30px', textAlign: 'center' };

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
    <div
      style={
        isSideways
          ? { display: 'flex', flex: '0 0 100%', justifyContent: 'space-between' }
          : { display: 'grid', alignContent: 'space-between', height }
      }
    >
      {[0, 1].map((end) => (
        <p key={end} style={{ ...HINT, paddingInline: 8 }}>
          {isSideways ? '↔' : 'Scroll ↕'}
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
        // A scrollbar below the subject must not take from its height.
        [isSideways ? 'minHeight' : 'height']: height,
        overflow: isSideways ? 'auto hidden' : 'hidden auto',
        ...(isSideways && { display: 'flex', alignItems: 'center' }),
      }}
    >
      {hasLead && filler}
      <div ref={subject} style={{ flex: '0 0 80%' }}>
        {children}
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
