import { drawClouds, type CloudsOptions } from './sky/clouds.js';
import { drawForest, type ForestOptions } from './land/forest.js';
import { drawHills, type HillsOptions } from './land/hills.js';
import { drawMountains, type MountainsOptions } from './land/mountains.js';
import { drawSky, type SkyOptions } from './sky/sky.js';
import { drawSkyline, type SkylineOptions } from './city/skyline.js';
import { drawStars, type StarsOptions } from './sky/stars.js';
import { drawWaves, type WavesOptions } from './sea/waves.js';
import { drawAurora, type AuroraOptions } from './sky/aurora.js';
import { drawContours, type ContoursOptions } from './abstract/contours.js';
import { drawGlow, type GlowOptions } from './abstract/glow.js';
import { drawParticles, type ParticlesOptions } from './weather/particles.js';
import { drawRain, type RainOptions } from './weather/rain.js';
import { drawShapes, type ShapesOptions } from './abstract/shapes.js';
import { drawSnow, type SnowOptions } from './weather/snow.js';
import { toImage, type SceneryImage } from './toolkit/image.js';

/** A strip of clouds whose left and right ends meet. */
export function clouds(options?: CloudsOptions): SceneryImage {
  return toImage(drawClouds(options));
}

/** A ridge of conifers that tiles on x. */
export function forest(options?: ForestOptions): SceneryImage {
  return toImage(drawForest(options));
}

/** Rolling hills that tile on x. */
export function hills(options?: HillsOptions): SceneryImage {
  return toImage(drawHills(options));
}

/** A mountain range that tiles on x. */
export function mountains(options?: MountainsOptions): SceneryImage {
  return toImage(drawMountains(options));
}

/** A sky with its sun or moon, 1600 × 900. It does not tile. */
export function sky(options?: SkyOptions): SceneryImage {
  return toImage(drawSky(options));
}

/** A city skyline that tiles on x. */
export function skyline(options?: SkylineOptions): SceneryImage {
  return toImage(drawSkyline(options));
}

/** A star field that tiles both ways. */
export function stars(options?: StarsOptions): SceneryImage {
  return toImage(drawStars(options));
}

/** A stretch of sea that tiles on x. */
export function waves(options?: WavesOptions): SceneryImage {
  return toImage(drawWaves(options));
}

/** Curtains of northern lights that tile on x. */
export function aurora(options?: AuroraOptions): SceneryImage {
  return toImage(drawAurora(options));
}

/** Contour lines or steps that tile both ways. */
export function contours(options?: ContoursOptions): SceneryImage {
  return toImage(drawContours(options));
}

/** Soft fields of colour that tile on x. */
export function glow(options?: GlowOptions): SceneryImage {
  return toImage(drawGlow(options));
}

/** Dust, fireflies, bubbles, embers, petals or confetti that tile both ways. */
export function particles(options?: ParticlesOptions): SceneryImage {
  return toImage(drawParticles(options));
}

/** Streaks of rain that tile both ways. */
export function rain(options?: RainOptions): SceneryImage {
  return toImage(drawRain(options));
}

/** Floating geometry, 1600 × 900. No shape crosses an edge, so it tiles both ways. */
export function shapes(options?: ShapesOptions): SceneryImage {
  return toImage(drawShapes(options));
}

/** Snowflakes that tile both ways. */
export function snow(options?: SnowOptions): SceneryImage {
  return toImage(drawSnow(options));
}
