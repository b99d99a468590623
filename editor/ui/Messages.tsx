import { X } from 'lucide-react';
import { useEffect } from 'react';
import { Button } from 'react-aria-components';
import type { Progress } from '../import/import-files.js';
import type { Notices } from '../state/useNotice.js';
import { IconButton } from './widgets.js';

const GOOD_NEWS_MS = 5000;

export function Messages({
  notices: { notice, warn },
  progress,
}: {
  notices: Notices;
  progress?: Progress;
}) {
  useEffect(() => {
    if (!notice?.isGood) return;
    const timer = setTimeout(() => warn(), GOOD_NEWS_MS);
    return () => clearTimeout(timer);
  }, [notice, warn]);

  return (
    <div className="pg-messages">
      {progress && (
        <label className="pg-message pg-progress">
          <span>Reading {progress.name}</span>
          <progress value={progress.share} />
        </label>
      )}
      {notice && (
        <div className="pg-message" data-problem={!notice.isGood || undefined}>
          <div role={notice.isGood ? 'status' : 'alert'}>
            {notice.lines.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </div>
          {notice.action && (
            <Button className="pg-button" onPress={notice.action.run}>
              {notice.action.label}
            </Button>
          )}
          <IconButton
            icon={X}
            label="Dismiss"
            aria-keyshortcuts={notice.action ? undefined : 'Escape'}
            onPress={() => warn()}
          />
        </div>
      )}
    </div>
  );
}
