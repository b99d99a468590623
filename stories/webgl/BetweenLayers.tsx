import { useThree } from '@react-three/fiber';
import { useRef } from 'react';
import { Vector2, type Group } from 'three';
import { Forest, Hills, Mountains, Sky } from 'react-parallax-scene/scenery';
import { Clouds, Layer, useParallaxFrame, useScene } from 'react-parallax-scene/three';
import { Backdrop } from './Backdrop.js';

const GORES = 14;
const DOME = Array.from({ length: 25 }, (_, step) => {
  const angle = -0.7 + (step / 24) * (Math.PI / 2 + 0.7);
  return new Vector2(Math.cos(angle), Math.sin(angle));
});
const ENVELOPE = [new Vector2(0.2, -1.3), ...DOME];

function Balloon({ colors, phase = 0 }: { colors: string[]; phase?: number }) {
  const balloon = useRef<Group>(null);
  const invalidate = useThree((state) => state.invalidate);
  const scale = useThree(({ size }) => Math.min(1, (1.3 * size.width) / size.height));
  useParallaxFrame(
    ({ time }) => {
      balloon.current!.rotation.y = time * 0.15;
      balloon.current!.position.y = Math.sin(time * 0.3 + phase) * 0.35;
      invalidate();
    },
    { enabled: !useScene().reducedMotion },
  );
  return (
    <group ref={balloon} scale={scale}>
      {Array.from({ length: GORES }, (_, gore) => (
        <mesh key={gore} rotation-y={(gore / GORES) * 2 * Math.PI}>
          <latheGeometry args={[ENVELOPE, 4, 0, (2 * Math.PI) / GORES]} />
          <meshStandardMaterial color={colors[gore % 2]} roughness={0.55} />
        </mesh>
      ))}
      <mesh position-y={-1.42}>
        <cylinderGeometry args={[0.2, 0.13, 0.26, 4, 1, true]} />
        <meshBasicMaterial color="#4a3426" wireframe />
      </mesh>
      <mesh position-y={-1.63}>
        <cylinderGeometry args={[0.16, 0.13, 0.18, 4]} />
        <meshStandardMaterial color="#9a6a3c" />
      </mesh>
    </group>
  );
}

export function BetweenLayers({ velocity = 30 }) {
  return (
    <Backdrop velocity={velocity}>
      <hemisphereLight args={['#dcecff', '#b9a184', 1.7]} />
      <directionalLight position={[6, 5, 4]} intensity={2.2} color="#fff1d6" />
      <Sky />
      <Clouds top="4%" height="32%" />
      <Layer depth={0.85} right="66%">
        <group position-y={0.3} scale={0.7}>
          <Balloon colors={['#2f7fc1', '#fdf6e6']} phase={2} />
        </group>
      </Layer>
      <Mountains snow={0.5} />
      <Layer depth={0.65}>
        <group position-y={0.1} scale={1.8}>
          <Balloon colors={['#e2483d', '#fdf6e6']} />
        </group>
      </Layer>
      <Hills />
      <Layer depth={0.4} left="62%">
        <group position-y={-1.9} scale={1.2}>
          <Balloon colors={['#f2a922', '#b8402f']} phase={4} />
        </group>
      </Layer>
      <Forest />
    </Backdrop>
  );
}
