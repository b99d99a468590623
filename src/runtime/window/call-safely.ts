const reported = /* @__PURE__ */ new Set<string>();

/**
 * Runs an app's callback from a frame, where a throw would stop every other layer. The error is
 * reported in production too, as an app's own error must not vanish.
 */
export function callSafely<T>(name: string, callback: unknown, argument: T): void {
  try {
    if (typeof callback === 'function') callback(argument);
  } catch (error) {
    // An error that differs only in its numbers is the same one, in another frame.
    const key = name + String(error).replace(/-?[\d.]+/g, '');
    const fix = process.env.NODE_ENV !== 'production' ? ' Fix the error, or catch it there.' : '';
    if (!reported.has(key))
      console.warn(`[react-parallax-scene] The ${name} callback threw.${fix}`, error);
    reported.add(key);
  }
}
