import { Save } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import type { Editor } from '../../state/useEditor.js';
import { hasFailed, type SaveStatus } from '../../state/useWorkspace.js';
import { saveAsFile } from './save-as-file.js';

const STATUS: Record<SaveStatus, string> = {
  untouched: '',
  saving: 'Saving',
  saved: 'Kept in this browser',
  full: 'Not saved',
  blocked: 'Not saved',
};

const LASTS =
  'It stays until you clear this site’s data. Save it as a file for a copy of your own.';
const MAY_GO =
  'The browser may delete it to make room, and Safari does after seven days without a visit. Save it as a file to keep it.';

/** Asks the browser not to delete the scenes. Firefox asks the user, so it waits until there is work to keep. */
function useLastingStorage(hasWork: boolean): boolean {
  const [lasts, setLasts] = useState(false);
  useEffect(() => {
    // A page that is not secure has no `storage`.
    if (hasWork) navigator.storage?.persist().then(setLasts, () => {});
  }, [hasWork]);
  return lasts;
}

/** Says where the work is kept. */
export function SaveState({ editor }: { editor: Editor }) {
  const { open, needsFile } = editor.workspace;
  const { status } = open!;
  const lasts = useLastingStorage(status !== 'untouched');
  const isKept = status === 'saved';
  return (
    <>
      <p
        className="pg-status"
        data-problem={hasFailed(status) || undefined}
        title={isKept ? (lasts ? LASTS : MAY_GO) : undefined}
      >
        {STATUS[status]}
        {isKept && !lasts && ' for now'}
      </p>
      {needsFile && (
        <Button
          className="pg-button pg-unfiled"
          onPress={() => editor.notices.attempt(() => saveAsFile(editor))}
        >
          <Save /> Not in a file yet
        </Button>
      )}
    </>
  );
}
