import { beforeEach } from 'vitest';

// With no GPU, painting a moving scene takes a whole core. A clear frame is laid out, animated and
// clicked as usual, but not painted. The `capture` command shows it, for the rest of the test.
beforeEach(() => {
  (window.frameElement as HTMLElement).style.opacity = '0';
});
