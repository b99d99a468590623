import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { Button, VisuallyHidden } from 'react-aria-components';
import type { EditorScene } from '../model/scene.js';
import { toJsx } from '../model/to-jsx.js';
import type { Editor } from '../model/useEditor.js';

export function CopyButton({ editor: { scene, setProblem } }: { editor: Editor }) {
  const [copied, setCopied] = useState<EditorScene>();
  const isCopied = copied === scene;

  async function copy() {
    const code = await toJsx(scene);
    try {
      await navigator.clipboard.writeText(code);
      setCopied(scene);
    } catch {
      setProblem('This page may not use the clipboard. Select the code below and copy it.');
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
