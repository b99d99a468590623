'use client';
import { forwardRef, useMemo } from 'react';
import { mix } from '../art/color.js';
import { drawBridge, drawHarbor } from '../art/harbor.js';
import { ArtLayer } from '../react/ArtLayer.js';
import { Clouds } from '../react/Clouds.js';
import { Sky } from './Sky.js';
import { Skyline } from './Skyline.js';
import { Stars } from './Stars.js';
import { nightCityPalette } from './palettes.js';
import { CompleteScene, withChanges, type CompleteSceneProps } from './CompleteScene.js';

/** A lit skyline across the water, behind a suspension bridge. */
export const NightCity = /* @__PURE__ */ forwardRef<HTMLDivElement, CompleteSceneProps>(
  function NightCity({ seed = 1, palette, midground, ...scene }, ref) {
    const colors = withChanges(nightCityPalette, palette);
    const { sky, orb, cloud, light, haze, far, middle, near } = colors;
    const harbor = useMemo(
      () => drawHarbor(seed, haze, middle, light),
      [seed, haze, middle, light],
    );
    const bridge = useMemo(() => drawBridge(near, light), [near, light]);
    const art = (
      <>
        <Sky
          seed={seed}
          colors={[...sky, haze, haze, haze]}
          orb="moon"
          orbColor={orb}
          glow={cloud}
          orbX={0.82}
          orbY={0.13}
          orbSize={0.085}
        />
        <Stars seed={seed} color={orb} density={0.45} height="50%" />
        <Clouds
          seed={seed}
          variant="wisps"
          color={cloud}
          density={0.3}
          top="4%"
          height="40%"
          depth={0.95}
          drift={-4}
          opacity={0.5}
        />
        <Skyline
          seed={seed + 0.1}
          color={mix(far, haze, 0.15)}
          haze={mix(far, haze, 0.85)}
          windows={0}
          towers={0.8}
          bottom="25%"
          height="23%"
          depth={0.85}
        />
        <Skyline
          seed={seed + 0.2}
          color={mix(far, middle, 0.3)}
          haze={mix(far, haze, 0.45)}
          light={mix(light, haze, 0.5)}
          windows={0.2}
          towers={0.6}
          bottom="20%"
          height="39%"
          depth={0.72}
        />
        {midground}
        <Skyline
          seed={seed}
          color={middle}
          haze={mix(middle, far, 0.55)}
          light={light}
          towers={0.25}
          windows={0.6}
          bottom="19%"
          height="35%"
          depth={0.55}
        />
        <ArtLayer art={harbor} repeat="x" bottom={0} height="20%" depth={0.55} />
        <ArtLayer art={bridge} repeat="x" bottom={0} height="27%" depth={0.1} />
      </>
    );
    return <CompleteScene {...scene} ref={ref} colors={colors} art={art} />;
  },
);
