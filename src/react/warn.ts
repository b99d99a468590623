const said = new Set<string>();

/**
 * Says a thing once. Call it behind `process.env.NODE_ENV !== 'production'`, so that bundlers drop
 * the text.
 */
export function warn(message: string, ...details: unknown[]): void {
  if (said.has(message)) return;
  said.add(message);
  console.warn(`[react-parallax-scene] ${message}`, ...details);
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
