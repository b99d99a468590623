'use client';
import { forwardRef, useMemo } from 'react';
import { drawBirds } from '../art/birds.js';
import { mix } from '../art/color.js';
import { ArtLayer } from '../react/ArtLayer.js';
import { Clouds } from '../react/Clouds.js';
import { Forest } from './Forest.js';
import { Mountains } from './Mountains.js';
import { Sky } from './Sky.js';
import { mountainDuskPalette } from './palettes.js';
import { CompleteScene, withChanges, type CompleteSceneProps } from './CompleteScene.js';

/** Peaks in the last light, above ridges of dark pines. */
export const MountainDusk = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function MountainDusk({ seed = 1, palette, midground, ...scene }, ref) {
    const colors = withChanges(mountainDuskPalette, palette);
    const { sky, orb, cloud, light, haze, far, middle, near } = colors;
    const birds = useMemo(() => drawBirds(seed, middle), [seed, middle]);
    const distant = mix(light, far, 0.18);
    const valley = mix(light, haze, 0.1);
    const art = (
      <>
        <Sky
          seed={seed}
          colors={[...sky, haze, haze, haze]}
          orbColor={orb}
          glow={mix(light, haze, 0.3)}
          orbX={0.64}
          orbY={0.53}
          orbSize={0.19}
        />
        <Clouds
          seed={seed}
          variant="wisps"
          color={cloud}
          density={0.4}
          top="22%"
          height="32%"
          depth={0.95}
          drift={-4}
          opacity={0.8}
        />
        <Mountains
          seed={seed + 0.1}
          color={distant}
          light={distant}
          haze={haze}
          ruggedness={0.2}
          bottom="24%"
          height="28%"
          depth={0.9}
        />
        <Mountains
          seed={seed}
          color={mix(far, middle, 0.15)}
          light={mix(light, far, 0.4)}
          haze={valley}
          bottom="16%"
          height="42%"
          depth={0.8}
        />
        <ArtLayer art={birds} floating repeat="x" top="36%" height="13%" depth={0.7} drift={9} />
        {midground}
        <Forest
          seed={seed + 0.1}
          color={mix(far, light, 0.2)}
          haze={mix(far, light, 0.8)}
          treeSize={0}
          density={0.9}
          bottom="4%"
          height="28%"
          depth={0.6}
        />
        <Forest
          seed={seed + 0.2}
          color={mix(middle, far, 0.5)}
          haze={mix(far, light, 0.3)}
          treeSize={0.12}
          density={0.9}
          height="27%"
          depth={0.45}
        />
        <Forest
          seed={seed + 0.3}
          color={mix(middle, near, 0.35)}
          haze={middle}
          treeSize={0.45}
          height="20%"
          depth={0.25}
        />
        <Forest
          seed={seed}
          color={near}
          haze={near}
          treeSize={1}
          density={0.12}
          height="50%"
          depth={0}
        />
      </>
    );
    return <CompleteScene {...scene} ref={ref} colors={colors} art={art} />;
  },
);
