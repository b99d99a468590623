import { expect, test } from 'vitest';
import { createProgram, typeErrors } from '../support/type-check.js';

test('an app written for the release still compiles', { timeout: 300_000 }, () => {
  const app = 'test/release/usage.tsx';
  expect(typeErrors(createProgram([app]), [app])).toEqual([]);
});
