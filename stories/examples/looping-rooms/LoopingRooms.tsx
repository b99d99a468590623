import { useRef, useState, type CSSProperties } from 'react';
import { Layer, ParallaxScene, useParallaxFrame } from 'react-parallax-scene';
import { useHeldSide } from '../useHeldSide.js';
import bridge from './bridge.svg';
import cloister from './cloister.svg';
import { Fitted } from './Fitted.js';
import glasshouse from './glasshouse.svg';
import library from './library.svg';
import peaks from './peaks.svg';
import player from './player.svg';
import sky from './sky.svg';
import towers from './towers.svg';

const BLOCK = 48;
const SPEED = 420;
const HINT = 'Hold either side, or ← →, to walk';

const rooms = [
  { name: 'The Cloister', src: cloister, width: 26 * BLOCK, height: 15 * BLOCK },
  { name: 'The Library', src: library, width: 26 * BLOCK, height: 15 * BLOCK },
  { name: 'The Lantern Bridge', src: bridge, width: 18 * BLOCK, height: 15 * BLOCK },
  { name: 'The Glasshouse', src: glasshouse, width: 26 * BLOCK, height: 15 * BLOCK },
];

const page: CSSProperties = {
  display: 'grid',
  // The view's row gives way, so that the name and the hint always fit.
  gridTemplate: 'auto minmax(0, min(720px, 56.25vw)) auto / 100%',
  alignContent: 'center',
  gap: 8,
  boxSizing: 'border-box',
  height: '100svh',
  paddingBlock: 6,
  background: '#17142e',
  color: '#cfc8f0',
  font: '500 15px/18px system-ui, sans-serif',
  textAlign: 'center',
  outlineOffset: -4,
  touchAction: 'none',
  userSelect: 'none',
};

function Player({ walk }: { walk: number }) {
  const sprite = useRef<HTMLImageElement>(null);
  const feet = useRef({ x: 10.5 * BLOCK, y: 13 * BLOCK });
  useParallaxFrame(({ camera, delta, time }) => {
    feet.current.x += walk * SPEED * delta;
    camera.follow(feet.current, { margin: { x: 200 } });
    const { x, y } = camera.toScreen(feet.current);
    const hop = Math.abs(walk * Math.sin(time * 12)) * 7;
    sprite.current!.style.translate = `calc(${x}px - 50%) calc(${y - hop}px - 100%)`;
    if (walk) sprite.current!.style.scale = `${walk} 1`;
  });
  return <img ref={sprite} src={player} alt="You" draggable={false} style={{ display: 'block' }} />;
}

export function LoopingRooms() {
  const { side: walk, area } = useHeldSide();
  const [room, setRoom] = useState(0);
  return (
    <div style={page} {...area(`Looping rooms. ${HINT}`)}>
      <div role="status" style={{ color: '#ffe2a0', font: '28px/32px Georgia, serif' }}>
        {rooms[room]?.name}
      </div>
      <Fitted width={1280} height={720}>
        <ParallaxScene height={720} scroll={false}>
          <Layer src={sky} depth={1} />
          <Layer src={peaks} repeat="x" depth={0.85} />
          <Layer src={towers} repeat="x" depth={0.6} />
          <Layer tiles={rooms} tileSize="natural" onTileChange={setRoom} />
          <Layer>
            <Player walk={walk} />
          </Layer>
        </ParallaxScene>
      </Fitted>
      <div>{HINT}</div>
    </div>
  );
}
