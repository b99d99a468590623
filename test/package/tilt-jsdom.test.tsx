// @vitest-environment jsdom
import { act, renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useTilt } from 'react-parallax-scene';

test('in jsdom, with no stub, useTilt is "unsupported" and its functions can be called', async () => {
  const { result, unmount } = renderHook(useTilt);
  expect(result.current.status).toBe('unsupported');
  result.current.recenter();
  expect(await act(result.current.request)).toBe('unsupported');
  unmount();
});
