'use client';
import { useId } from 'react';

/** An id that is the same on the server, and safe in `url(#…)`. */
export function useSvgId(): string {
  return `rps${useId().replace(/[^\w-]/g, '')}`;
}
