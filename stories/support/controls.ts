export const range = (min: number, max: number, step = 1) =>
  ({ control: { type: 'range', min, max, step } }) as const;
export const choice = (...options: unknown[]) => ({ control: 'inline-radio', options }) as const;
export const fraction = range(0, 1, 0.01);
export const color = { control: 'color' } as const;
export const words = { control: 'text' } as const;
export const toggle = { control: 'boolean' } as const;

/** An editor that opens on the value that the prop has when it is left out. */
export const editor = (start: object) => ({ control: 'object', start }) as const;

/** A menu of named values, for what no slider can hold, such as keyframes. */
export function presets(mapping: Record<string, unknown>) {
  const options = Object.keys(mapping);
  const written = (name: string) =>
    JSON.stringify(mapping[name]).replaceAll('"', '').replace(/[,:]/g, '$& ');
  const labels = Object.fromEntries(options.map((name) => [name, `${name}: ${written(name)}`]));
  return { control: { type: 'select', labels }, options, mapping } as const;
}

/** The same control for several props. */
export const each = (props: string, control: object) =>
  Object.fromEntries(props.split(' ').map((prop) => [prop, control]));

/** For props that are in the table but have no control: callbacks, and what would change nothing in this story. */
export const listed = (props: string) => each(props, { control: false });

/** Keyframe props as constants. With no stops there is nothing to time. */
const constantControls = {
  ...each('x y', range(-200, 200, 5)),
  rotate: range(-45, 45),
  ...each('rotateX rotateY', range(-80, 80)),
  scale: range(0.2, 3, 0.05),
  opacity: fraction,
  blur: range(0, 20, 0.5),
  ...listed('range easing loop once duration delay keyframes'),
};

/** Keyframe props as stops, for a story that can scroll. */
export const keyframeControls = {
  x: presets({ across: [-100, 220], 'from the left': ['-100%', '0%', '0%'] }),
  y: presets({ rise: [60, -120], arrive: { values: [120, 0, 0], at: [0, 0.6, 1] } }),
  rotate: presets({ lean: [-4, 16], turn: [0, 360] }),
  rotateX: presets({ 'stand up': [80, 0] }),
  rotateY: presets({ open: [80, 0] }),
  scale: presets({ grow: [0.8, 1.6], pulse: [1, 1.3, 1] }),
  opacity: presets({ 'fade in': [0, 1], 'in and out': [0, 1, 0.8, 0] }),
  blur: presets({ sharpen: [8, 0] }),
  range: presets({ early: [0, 0.6], late: [0.4, 1] }),
  easing: choice('linear', 'ease-in', 'ease-out', 'steps(3)'),
  loop: presets({ quick: 1, slow: 4 }),
  once: toggle,
  ...each('duration delay', { ...range(0, 3, 0.1), if: { arg: 'once' } }),
  keyframes: presets({
    'open up': { clipPath: ['inset(40%)', 'inset(0%)'] },
    'into colour': { filter: ['grayscale(1)', 'grayscale(0)'] },
  }),
};

/** The props that all layers share. Most take several types, so Storybook cannot guess a control. */
export const layerControls = {
  depth: range(-1, 1, 0.05),
  rate: range(-2, 2, 0.05),
  drift: range(-200, 200),
  repeat: choice('x', 'y', 'both', false),
  ...constantControls,
  ...each('top bottom left right width height', words),
  // These need an image, a ring or children, so the stories that have one give them controls.
  ...listed('overscan fit align tileSize gap origin mirror pixelated pauseOnHover'),
  ...listed('children alt breakpoints boost z'),
};

export const imageProps = listed('priority srcSet sizes sources crossOrigin onLoad onError');

/** Wisps have no underside. */
export const shade = { ...color, if: { arg: 'variant', neq: 'wisps' } } as const;

export const focus = choice('left top', 'center', 'right bottom');

/** A row for `children`, which a table leaves out where their type comes from HTML's attributes. */
export const childrenRow = (description: string) =>
  ({ description, table: { type: { summary: 'ReactNode' } }, control: false }) as const;

/** The props that `<Parallax>` and `<ParallaxBackground>` share. */
export const elementControls = {
  depth: range(-1, 1, 0.05),
  scroll: choice('cover', 'enter', 'exit', 'page', false),
  axis: choice('y', 'x'),
  ...keyframeControls,
  smooth: range(0, 2, 0.1),
  sway: { ...range(-80, 80), if: { arg: 'pointer' } },
  ...listed('as breakpoints nonce onProgress timeline follow tilt'),
};

export const leanControls = { lean: range(0, 30), glare: { ...toggle, if: { arg: 'lean' } } };

/** The camera that scrolling drives, for a story that can scroll. */
export const cameraControls = {
  pan: presets({ right: { x: [300, 1800] }, left: { x: [-300, -1800] }, down: { y: [-80, 80] } }),
  zoom: presets({ in: [1.1, 1.7], out: [1.6, 1], close: 1.4 }),
};

/** The props that all scenes share. */
export const sceneControls = {
  velocity: range(-300, 300, 5),
  ...each('pointer tilt', choice(false, true, 'sway', 'steer')),
  sway: range(0, 120),
  height: words,
  fade: choice(false, 'bottom', 'top', 'x', 'y'),
  zoom: range(1, 2, 0.05),
  ...leanControls,
  // These need a page that scrolls, a picture to crop or steering.
  ...listed('scroll axis distance pan focus steer smooth timeline follow'),
  ...listed('camera breakpoints nonce onPausedChange onProgress'),
};
