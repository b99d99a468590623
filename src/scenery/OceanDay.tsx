'use client';
import { forwardRef, useMemo } from 'react';
import { drawBirds } from '../art/birds.js';
import { mix } from '../art/color.js';
import { drawSailboats } from '../art/sailboats.js';
import { ArtLayer } from '../react/ArtLayer.js';
import { Clouds } from '../react/Clouds.js';
import { Mountains } from './Mountains.js';
import { Sky } from './Sky.js';
import { Waves } from './Waves.js';
import { oceanDayPalette } from './palettes.js';
import { CompleteScene, withChanges, type CompleteSceneProps } from './CompleteScene.js';

/** Open sea with islands and sailboats, under fair-weather clouds. */
export const OceanDay = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function OceanDay({ seed = 1, palette, midground, ...scene }, ref) {
    const colors = withChanges(oceanDayPalette, palette);
    const { sky, orb, cloud, light, haze, far, middle, near } = colors;
    const gulls = useMemo(() => drawBirds(seed, near), [seed, near]);
    const boats = useMemo(() => drawSailboats(seed, cloud, near), [seed, cloud, near]);
    const art = (
      <>
        <Sky
          seed={seed}
          colors={[...sky, haze, haze, haze]}
          orbColor={orb}
          orbX={0.82}
          orbY={0.12}
          orbSize={0.08}
        />
        <Clouds
          seed={seed}
          color={cloud}

          density={0.4}
          top="22%"
          height="36%"
          depth={0.92}
          drift={-5}
        />
        <Mountains
          seed={seed}
          color={far}
          light={mix(far, haze, 0.35)}
          haze={haze}
          ruggedness={0}
          bottom="20%"
          height="31%"
          depth={0.85}
        />
        <Waves
          seed={seed}
          color={middle}
          light={mix(light, haze, 0.25)}
          foam={cloud}
          swell={0}
          bottom="10%"
          height="30%"
          depth={0.85}
          drift={-3}
        />
        <ArtLayer art={gulls} floating repeat="x" top="40%" height="14%" depth={0.7} drift={10} />
        {midground}
        <ArtLayer
          art={boats}
          floating
          repeat="x"
          bottom="28%"
          height="19%"
          depth={0.65}
          drift={4}
        />
        <Waves
          seed={seed + 0.1}
          color={middle}
          light={mix(middle, light, 0.5)}
          foam={cloud}
          swell={0.7}
          height="27%"
          depth={0.45}
          drift={-10}
        />
        <Waves
          seed={seed + 0.2}
          color={near}
          light={mix(middle, light, 0.25)}
          foam={cloud}
          swell={1}
          bottom="-26%"
          height="40%"
          depth={0}
          drift={-22}
        />
      </>
    );
    return <CompleteScene {...scene} ref={ref} colors={colors} art={art} />;
  },
);
