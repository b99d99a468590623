'use client';
import type { Runner } from '../../runtime/run-features.js';
import type { Subject } from '../../runtime/subject.js';
import { useBeforePaint } from './react-utilities.js';

/** False in test DOMs such as jsdom, where everything stays as it was rendered. */
export function canMove(): boolean {
  return 'animate' in Element.prototype;
}

/** Makes the hook that tells some rows of the table of features what a component has rendered. */
export function featuresHook<Input extends Subject>(
  load: () => Promise<Runner<Input>>,
): (subject: Input) => void {
  // Kept, as a settled promise answers before the next paint, and a second `import()` may not.
  let loading: ReturnType<typeof load> | undefined;
  return function useFeatures(subject) {
    function tell(isMounted: boolean): void {
      if (canMove()) (loading ??= load()).then((run) => run(subject, isMounted), subject.fail);
    }
    useBeforePaint(() => tell(true));
    useBeforePaint(() => () => tell(false), []);
  };
}
