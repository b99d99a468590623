import { memo } from 'react';
import { Clouds, Layer } from 'react-parallax-scene';
import { Forest, Hills, Mountains, Sky, Skyline, Stars, Waves } from 'react-parallax-scene/scenery';
import { readHeadline } from '../model/headline.js';
import type { EditorLayer } from '../model/scene.js';

const PIECES = { Clouds, Forest, Hills, Mountains, Sky, Skyline, Stars, Waves };

export const LayerView = memo(({ layer: { kind, props: own, image } }: { layer: EditorLayer }) => {
  // On a plain layer even a drift of 0 turns repeat on, which a slider at rest should not.
  const props = kind === 'Clouds' ? own : { ...own, drift: (own.drift as number) || undefined };
  if (kind === 'Image') return <Layer src={image!.url} {...props} />;
  if (kind === 'Headline') {
    const { text, style, layer } = readHeadline(props);
    return (
      <Layer {...layer}>
        <h1 style={style}>{text}</h1>
      </Layer>
    );
  }
  const Piece = PIECES[kind];
  return <Piece {...props} />;
});
