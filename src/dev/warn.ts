const said = new Set<string>();

/**
 * Says a thing once. Call it behind `process.env.NODE_ENV !== 'production'`, so that bundlers drop
 * the text.
 */
export function warn(message: string, error?: unknown): void {
  // An error that differs only in its numbers is the same one, in another frame.
  const key = message + (error instanceof Error ? error.message.replace(/-?[\d.]+/g, '') : '');
  if (said.has(key)) return;
  said.add(key);
  console.warn(`[react-parallax-scene] ${message}`, ...(error ? [error] : []));
}

/** Runs an app's callback from the frame loop, where a throw would stop every other layer. */
export function callSafely<T>(name: string, callback: (argument: T) => void, argument: T): void {
  try {
    callback(argument);
  } catch (error) {
    // This one is said in production too: an app's own error must not vanish.
    const fix = process.env.NODE_ENV !== 'production' ? ' Fix the error, or catch it there.' : '';
    warn(`The ${name} callback threw.${fix}`, error);
  }
}
