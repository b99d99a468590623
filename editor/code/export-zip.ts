import type { EditorScene } from '../model/scene.js';
import { zip } from '../model/zip.js';
import { publicFilesOf, toJsx } from './to-jsx.js';

const README = `1. Install react-parallax-scene in your app.
2. Put Hero.tsx beside your other components. In an app without TypeScript, name it Hero.jsx.
3. If there is a public folder here, copy what is in it to the public folder of your app.
4. Render <Hero />. It works as it is in Vite, and in Next.js as a server component.
`;

/** The component and its files, laid out as Vite and Next.js both expect them. */
export async function exportZip(scene: EditorScene): Promise<Blob> {
  return zip([
    ['Hero.tsx', await toJsx(scene)],
    ['README.txt', README],
    ...publicFilesOf(scene).map(({ asset, path }): [string, Blob] => [
      `public/${path}`,
      asset.blob,
    ]),
  ]);
}
