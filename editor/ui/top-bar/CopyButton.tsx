import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { Button, VisuallyHidden } from 'react-aria-components';
import { toJsx } from '../../code/to-jsx.js';
import type { EditorScene } from '../../model/scene.js';
import type { Editor } from '../../state/useEditor.js';

export function CopyButton({ editor: { scene, notices } }: { editor: Editor }) {
  const [copied, setCopied] = useState<EditorScene>();
  const isCopied = copied === scene;

  async function copy() {
    const code = await toJsx(scene);
    try {
      await navigator.clipboard.writeText(code);
      setCopied(scene);
    } catch {
      notices.warn('This page may not use the clipboard. Open Code, then select it and copy it.');
    }
  }

  return (
    <div>
      <Button className="pg-button pg-primary" onPress={copy}>
        {isCopied ? <Check /> : <Copy />} {isCopied ? 'Copied' : 'Copy JSX'}
      </Button>
      <VisuallyHidden role="status">{isCopied && 'The code is on the clipboard.'}</VisuallyHidden>
    </div>
  );
}
