'use client';
import type { Runner } from '../../runtime/run-features.js';
import type { Subject } from '../../runtime/subject.js';
import { useBeforePaint } from './react-utilities.js';

/** False in test DOMs such as jsdom, where everything stays as it was rendered. */
export function canMove(): boolean {
  return 'animate' in Element.prototype;
}

/** Some rows of the table of features. */
export interface FeatureRows<Input> {
  load: () => Promise<Runner<Input>>;
  /** Kept, as a settled promise answers before the next paint, and a second `import()` may not. */
  loading?: Promise<Runner<Input>>;
}

/** Tells the features what a component has rendered. */
export function useFeatures<Input extends Subject>(rows: FeatureRows<Input>, subject: Input): void {
  function tell(isMounted: boolean): void {
    if (canMove())
      (rows.loading ??= rows.load()).then((run) => run(subject, isMounted), subject.fail);
  }
  useBeforePaint(() => tell(true));
  useBeforePaint(() => () => tell(false), []);
}
