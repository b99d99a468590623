import { KEYFRAME_PROPS } from '../model/properties.js';

/** Class names or CSS, without those that do not apply. */
export function joined(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/** The props that every component keeps for itself, beside those that take keyframes. */
const COMMON_PROP =
  /^(keyframes|range|easing|loop|once|duration|delay|stagger|pointer|tilt|sway|lean|glare|z|depth|scroll|axis|timeline|follow|smooth|onProgress|reducedMotion|nonce|breakpoints|hidden|top|as)$/;

/** The props for a component's root element: all but the common ones, and those that an `own` pattern names. */
export function rootAttributes(props: object, ...own: RegExp[]): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(props).filter(
      ([name]) =>
        !(name in KEYFRAME_PROPS || [COMMON_PROP, ...own].some((pattern) => pattern.test(name))),
    ),
  );
}
