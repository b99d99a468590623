import { Highlight, themes } from 'prism-react-renderer';
import { memo, useEffect, useState } from 'react';
import type { EditorScene } from '../model/scene.js';
import { publicFilesOf, toJsx } from '../code/to-jsx.js';

/** Milliseconds without an edit before the code is written again, so that sliders stay smooth. */
const LULL = 80;

const Code = memo(({ code }: { code: string }) => (
  <Highlight code={code.trimEnd()} language="jsx" theme={themes.nightOwl}>
    {({ tokens, getTokenProps }) =>
      tokens.map((line, row) => (
        <div key={row}>
          {line.map((token, column) => (
            <span key={column} {...getTokenProps({ token })} />
          ))}
        </div>
      ))
    }
  </Highlight>
));

export function CodeView({ scene }: { scene: EditorScene }) {
  const [code, setCode] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => toJsx(scene).then(setCode), LULL);
    return () => clearTimeout(timer);
  }, [scene]);

  return (
    <div className="pg-code">
      <div className="pg-bar">
        <h2>Hero.tsx</h2>
        {publicFilesOf(scene).length > 0 && (
          <p>The exported zip has the images, for your app’s public folder.</p>
        )}
      </div>
      <pre tabIndex={0} role="region" aria-label="Code">
        <Code code={code} />
      </pre>
    </div>
  );
}
