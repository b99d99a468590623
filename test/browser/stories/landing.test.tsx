import { render } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { commands } from 'vitest/browser';
import { LandingPage } from '../../../stories/landing/LandingPage.js';
import { settle } from '../support/index.js';
import { inView } from './play.js';

test.each([375, 1440])(
  'under reduced motion each logo shows once and whole at %i px',
  async (width) => {
    onTestFinished(() => commands.emulateMedia({ reducedMotion: null }));
    await commands.emulateMedia({ reducedMotion: 'reduce' });
    await inView(width, 667);
    // Not `show`, which would wait for the lazy photos far below.
    render(<LandingPage />);
    await settle();
    const logos = [...document.querySelectorAll('.linger-logo')]
      .filter((logo) => logo.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      .map((logo) => logo.getBoundingClientRect());
    expect(logos).toHaveLength(7);
    expect(logos.filter(({ left, right }) => left < 0 || right > width)).toEqual([]);
  },
);
