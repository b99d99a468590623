import { createContext, useCallback, useState } from 'react';
import { Problem } from '../model/problem.js';

export interface Notice {
  lines: string[];
  /** It reports a success, and goes away by itself. */
  isGood?: boolean;
  /** Something that the user can do about it. */
  action?: { label: string; run: () => void };
}

/** For fields, which are far from the editor's state. */
export const WarnContext = createContext<(line: string) => void>(() => {});

export type Notices = ReturnType<typeof useNotice>;

/** The one message that the editor shows at a time. */
export function useNotice() {
  const [notice, setNotice] = useState<Notice>();
  const warn = useCallback(
    (...lines: string[]) => setNotice(lines.length ? { lines } : undefined),
    [],
  );
  const confirm = useCallback((line: string) => setNotice({ lines: [line], isGood: true }), []);

  /** Runs a task, and shows why it failed if it does. */
  const attempt = useCallback(
    async (task: () => unknown) => {
      try {
        await task();
      } catch (error) {
        warn(
          error instanceof Problem
            ? error.message
            : `That did not work: ${(error as Error).message}`,
        );
      }
    },
    [warn],
  );

  return { notice, show: setNotice, warn, confirm, attempt };
}
