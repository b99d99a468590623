/** The reader's pause in `localStorage`. docs/accessibility.md describes the format. */
import { listen, type Cleanup } from './listen.js';
import { STORED_PAUSE } from '../../model/still.js';

export const DEFAULT_KEY = 'react-parallax-scene';
const VERSION = 1;

/** Undefined where nothing is stored, it is not understood, or storage is blocked. */
export function readStoredPause(key: string): boolean | undefined {
  try {
    const { version, paused } = JSON.parse(localStorage.getItem(key)!) as Record<string, unknown>;
    return version === VERSION && typeof paused === 'boolean' ? paused : undefined;
  } catch {
    return undefined;
  }
}

export function storePause(key: string, paused: boolean): void {
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, paused }));
  } catch {
    // The choice then lasts as long as the page.
  }
}

/** Calls back when another tab stores a choice. */
export function watchStoredPause(key: string, onChange: () => void): Cleanup {
  return listen<StorageEvent>(window, 'storage', (event) => event.key === key && onChange());
}

/** A script for the server's HTML, which applies a stored pause before the first paint. */
export function earlyPauseScript(key: string): string {
  const name = JSON.stringify(key).replaceAll('<', '\\x3c');
  return (
    `try{let s=JSON.parse(localStorage.getItem(${name}));` +
    `if(s.version===${VERSION}&&s.paused===true)document.documentElement.setAttribute("value","${STORED_PAUSE}")}catch{}`
  );
}

/** Call it once the components know of the pause themselves. */
export function endEarlyPause(): void {
  document.querySelector(`[value=${STORED_PAUSE}]`)?.removeAttribute('value');
}
