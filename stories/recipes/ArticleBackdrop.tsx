import type { ReactNode } from 'react';
import { SceneControls } from 'react-parallax-scene';
import { BrandGlow, paletteFrom } from 'react-parallax-scene/scenery';
import './ArticleBackdrop.css';

const day = paletteFrom('#6d28d9');
const night = paletteFrom('#6d28d9', { time: 'night' });

export function ArticleBackdrop({ children }: { children: ReactNode }) {
  return (
    <>
      <BrandGlow scroll="page" palette={day} darkPalette={night}>
        <SceneControls />
      </BrandGlow>
      <article className="article">{children}</article>
    </>
  );
}
