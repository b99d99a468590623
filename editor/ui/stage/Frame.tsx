import { useState, type ComponentProps } from 'react';
import { createPortal } from 'react-dom';

const PAGE = '<!doctype html><html lang="en" style="scrollbar-width:none"><body style="margin:0">';

/** A page of its own, in which `svh`, `vw` and scrolling mean what they will on the real site. */
export function Frame({ children, onLoad, ...props }: ComponentProps<'iframe'>) {
  const [body, setBody] = useState<HTMLElement>();
  return (
    <>
      <iframe
        {...props}
        srcDoc={PAGE}
        onLoad={(event) => {
          setBody(event.currentTarget.contentDocument!.body);
          onLoad?.(event);
        }}
      />
      {body && createPortal(children, body)}
    </>
  );
}
