/** Selects a layer's only child, if that is an empty div. It is a tint or a shape, and no content. The layer's own picture may come before it. */
export const TINT =
  '.rps-tints>div:empty:last-child:is(:first-child,.rps-room+*,picture+*):not([role],[tabindex])';

/** Selects the layers of a pinned scene that have content and keyframes. In the still state they follow each other, and their fades rest. */
export const CHAPTER = `.rps-chapter:not(:where(:has(${TINT})))`;
