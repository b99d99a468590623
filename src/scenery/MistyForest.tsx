'use client';
import { forwardRef, useMemo } from 'react';
import { drawBirds } from '../art/birds.js';
import { mix } from '../art/color.js';
import { drawMist } from '../art/mist.js';
import { ArtLayer } from '../react/ArtLayer.js';

import { Forest } from './Forest.js';
import { Mountains } from './Mountains.js';
import { Sky } from './Sky.js';
import { mistyForestPalette } from './palettes.js';
import { CompleteScene, withChanges, type CompleteSceneProps } from './CompleteScene.js';

/** Wooded ridges that fade into morning mist. */
export const MistyForest = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function MistyForest({ seed = 1, palette, midground, ...scene }, ref) {
    const colors = withChanges(mistyForestPalette, palette);
    const { sky, orb, cloud, light, haze, far, middle, near } = colors;
    const birds = useMemo(() => drawBirds(seed + 0.5, middle), [seed, middle]);
    const mist = useMemo(() => drawMist(seed, cloud), [seed, cloud]);
    const art = (
      <>
        <Sky
          seed={seed}
          colors={[...sky, haze, haze]}
          orbColor={orb}
          orbX={0.27}
          orbY={0.42}
          orbSize={0.12}
        />
        <Mountains
          seed={seed + 0.5}
          color={mix(far, haze, 0.4)}
          light={light}
          haze={haze}
          ruggedness={0.1}
          lightFrom="left"
          bottom="30%"
          height="32%"
          depth={0.9}
        />
        <ArtLayer art={birds} floating repeat="x" top="32%" height="14%" depth={0.8} drift={7} />
        <Forest
          seed={seed + 0.4}
          color={mix(far, haze, 0.2)}
          haze={haze}
          treeSize={0}
          density={1}
          bottom="16%"
          height="34%"
          depth={0.75}
        />
        {midground}
        <Forest
          seed={seed + 0.5}
          color={mix(far, middle, 0.2)}
          haze={mix(far, haze, 0.8)}
          treeSize={0.12}
          density={0.95}
          bottom="6%"
          height="36%"
          depth={0.6}
        />
        <ArtLayer art={mist} floating repeat="x" top="58%" height="24%" depth={0.5} drift={-7} />
        <Forest
          seed={seed + 0.6}
          color={middle}
          haze={mix(far, haze, 0.4)}
          treeSize={0.35}
          density={0.8}
          height="35%"
          depth={0.4}
        />
        <Forest
          seed={seed + 0.7}
          color={mix(middle, near, 0.5)}
          haze={middle}
          treeSize={0.7}
          density={0.6}
          height="27%"
          depth={0.2}
        />
        <Forest
          seed={seed + 0.8}
          color={near}
          haze={near}
          treeSize={1}
          density={0.1}
          height="58%"
          depth={0}
        />
      </>
    );
    return <CompleteScene {...scene} ref={ref} colors={colors} art={art} />;
  },
);
