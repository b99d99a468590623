import { useState } from 'react';
import { RELEASED_SCENES } from '../support/scenery.js';

/** A complete scene that is paused until its page is clicked. */
export function Complete({ name }) {
  const Scene = Object.fromEntries(RELEASED_SCENES)[name];
  const [paused, setPaused] = useState(true);
  return (
    <div style={{ paddingBottom: '100vh' }} onClick={() => setPaused(false)}>
      <Scene height="100vh" paused={paused} pointer />
    </div>
  );
}
