/** For faults of one engine that no test of a feature shows. */
export const isWebKit = (): boolean => CSS.supports('-webkit-hyphens', 'none');

export const isFirefox = (): boolean => CSS.supports('-moz-appearance', 'none');
