import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';
import { said } from '../../../src/dev/warn.js';

document.body.style.margin = '0';

beforeEach(() => {
  // Scenes update from observers and frames, as in a real page, which `act` would only complain of.
  Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false });
  // Tests share a page, where a warning that one has had would not come for the next.
  said.clear();
});

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  window.scrollTo(0, 0);
});

// Fetched ahead, so that a feature starts within the few frames that a test waits.
import.meta.glob(['/src/components/features/*.ts', '/src/runtime/*/*.ts'], { eager: true });
