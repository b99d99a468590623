import { useEffect, useState } from 'react';
import { Layer, SceneControls } from 'react-parallax-scene';
import {
  hills,
  MistyForest,
  MountainDusk,
  NightCity,
  OceanDay,
} from 'react-parallax-scene/scenery';
import { Marker, Space } from '../../engines/support/parts.js';

export const NONCE = 'c2NlbmU';

/** Every complete scene, then images of the site's own: a still one, a background and a pattern. */
export const Server = ({ generated }) => (
  <>
    {[MountainDusk, MistyForest, OceanDay, NightCity].map((Scene, index) => (
      <Scene key={index} nonce={NONCE} height={index ? 100 : 300} defaultPaused pointer>
        <Layer src="/dot.svg" left={0} width={40} height={40} />
        <Layer src={generated ? hills() : '/dot.svg'} drift={-20} bottom={0} height={20} />
        <Layer tiles={['/dot.svg', { gap: 2 }]} top={0} height={4} />
        {!index && <Marker depth={0.5} />}
        <SceneControls />
      </Scene>
    ))}
    <Space />
  </>
);

export function Client(props) {
  const [isMounted, setMounted] = useState(false);
  useEffect(() => void requestAnimationFrame(() => setMounted(true)), []);
  return isMounted && <Server {...props} />;
}
