import { useState } from 'react';
import { RELEASED_SCENES } from '../support/scenery.js';

/** A complete scene that is paused until its page is clicked. It is clear, which spares painting it. */
export function Complete({ name }) {
  const Scene = Object.fromEntries(RELEASED_SCENES)[name];
  const [paused, setPaused] = useState(true);
  return (
    <div style={{ paddingBottom: '100vh', opacity: 0 }} onClick={() => setPaused(false)}>
      <Scene height="100vh" paused={paused} pointer />
    </div>
  );
}
