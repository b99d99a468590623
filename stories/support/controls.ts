export const range = (min: number, max: number, step = 1) =>
  ({ control: { type: 'range', min, max, step } }) as const;
export const choice = (...options: unknown[]) => ({ control: 'inline-radio', options }) as const;
export const fraction = range(0, 1, 0.01);
export const color = { control: 'color' } as const;
export const words = { control: 'text' } as const;

/** The same control for several props. */
export const each = (props: string, control: object) =>
  Object.fromEntries(props.split(' ').map((prop) => [prop, control]));

/** For props such as callbacks, which are listed but cannot be set from a panel. */
export const listed = (props: string) => each(props, { control: false });

/** The props that all layers share. Most take several types, so Storybook cannot guess a control. */
export const layerControls = {
  depth: range(-1, 1, 0.05),
  rate: range(-2, 2, 0.05),
  drift: range(-200, 200),
  repeat: choice('x', 'y', 'both', false),
  overscan: range(1, 2, 0.05),
  opacity: fraction,
  scale: range(0.2, 3, 0.05),
  ...each('top bottom left right width height tileSize gap', words),
  ...listed('children'),
};

/** The props that all scenes share. */
export const sceneControls = {
  scroll: choice('exit', 'cover', false),
  velocity: range(-300, 300, 5),
  ...each('pointer tilt', choice(false, true, 'sway', 'steer')),
  sway: range(0, 120),
  steer: range(0, 600, 10),
  ...each('height focus', words),
  ...listed('camera nonce onPausedChange'),
};
