/** The warnings about scroll props, keyframes and breakpoints. Not in production builds. */
import { MAX_BREAKPOINTS } from '../model/breakpoints.js';
import { isCssValue, isMediaQuery, isDeclarable } from '../model/css-text.js';
import { MAX_STOPS, type KeyframeProps } from '../model/keyframes.js';
import { isNumber, isPositive, isWithin, readLength } from '../model/values.js';
import {
  callback,
  number,
  checkProps,
  isLength,
  oneOf,
  show,
  type Check,
  parses,
  axes,
  isRecord,
} from './prop-checks.js';
import { warn } from './warn.js';
import { type Property, KEYFRAME_PROPS } from '../model/properties.js';

export function scrollChecks(): Record<string, Check> {
  return {
    axis: oneOf('x', 'y'),
    reducedMotion: oneOf('user', 'always', 'never'),
    onProgress: callback(),
  };
}

export function timelineChecks(): Record<string, Check> {
  const name: Check = [(value) => typeof value === 'string' && !!value, 'a name such as "tour"'];
  return { timeline: name, follow: name, smooth: number(0, 10) };
}

/** The server cannot ask `CSS.supports`, and must agree with the browser. */
const EASINGS = [
  /^(linear|ease(-in)?(-out)?|step-(start|end)|var\(.*\))$/,
  /^steps\((?!1,jump-none)[1-9]\d*(,(jump-)?(start|end)|,jump-(both|none))?\)$/,
  /^cubic-bezier(?=\()([(,](0?\.\d+|0|1(\.0+)?),-?\d*\.?\d+){2}\)$/,
  /^linear(?=\()([(,]-?\d*\.?\d+( +-?\d*\.?\d+%){0,2}){2,}\)$/,
];

export function isEasing(value: unknown): boolean {
  return (
    isCssValue(value) &&
    EASINGS.some((easing) => easing.test(value.replace(/\s*([(),])\s*/g, '$1')))
  );
}

/** Whether a value is `count` numbers from 0 to 1, none below the one before it. */
function isRising(value: unknown, count: number): value is number[] {
  return (
    Array.isArray(value) &&
    value.length === count &&
    [...value].every((each, index) => isWithin(each, value[index - 1] ?? 0, 1))
  );
}

function stopsOf(value: unknown): unknown[] {
  return [(value as { values?: unknown }).values, value].find(Array.isArray) ?? [value];
}

/** A scale below 0 is refused, as holding it to 0 would hide the element. */
function keyframesCheck(takesLengths?: boolean, isScale?: boolean, isOwnStop?: Check[0]): Check {
  const isStop = (stop: unknown): boolean =>
    isOwnStop?.(stop) ||
    isWithin(stop, isScale ? 0 : -Infinity) ||
    (!!takesLengths && isLength(readLength(stop)));
  function isSound(value: unknown): boolean {
    if (typeof value !== 'object') return isStop(value);
    const stops = stopsOf(value);
    const { at, easing } = (Array.isArray(value) ? {} : value) as Record<string, unknown>;
    const isTimed = (at == null || isRising(at, stops.length)) && isEasing(easing ?? 'linear');
    return isWithin(stops.length, 2, MAX_STOPS) && [...stops].every(isStop) && isTimed;
  }
  const one = isOwnStop
    ? 'a value of that CSS property with no url()'
    : takesLengths
      ? 'a number or a CSS length'
      : 'a finite number';
  return [
    isSound,
    `${one}${isScale ? ' from 0 up' : ''}, a list of 2 to ${MAX_STOPS} such stops, or ` +
      '{values, at, easing} with one rising number from 0 to 1 in at for each value, and a CSS easing',
  ];
}

/** CSS itself holds these to their limits. */
function limitsCheck(min: number, max = Infinity): Check {
  const isInside = (value: unknown): boolean =>
    stopsOf(value).every((stop) => isWithin(stop, min, max));
  return [isInside, `numbers from ${min} ${max < Infinity ? `to ${max}` : 'up'}`, 'clamped'];
}

function checkOtherKeyframes<Props extends object>(component: string, props: Props): Props {
  props = checkProps(component, props, {
    keyframes: [isRecord, 'an object such as {color: ["red", "blue"]}'],
  });
  let { keyframes } = props as KeyframeProps;
  if (!keyframes) return props;
  for (const name of Object.keys(keyframes)) {
    keyframes = checkProps(`${component} keyframes`, keyframes, {
      [name]: keyframesCheck(false, false, isDeclarable),
    });
    // Only a browser knows the properties, and it must agree with the server. So CSS is left to ignore these.
    const property = name.replace(/[A-Z]/g, '-$&').toLowerCase();
    const unknown = stopsOf(keyframes[name] ?? []).find(
      (stop) => !parses(property, typeof stop === 'string' ? stop : 'inherit'),
    );
    if (unknown !== undefined)
      warn(
        `${component} keyframes ${name} has ${show(unknown)}, which this browser does not know. Check the name and the value.`,
      );
  }
  return { ...props, keyframes };
}

export function leanChecks(): Record<string, Check> {
  return {
    lean: number(-60, 60),
    glare: [
      (value) => typeof value === 'boolean' || isWithin(value, 0, 1),
      'true, or a strength from 0 to 1',
    ],
  };
}

export function checkKeyframes<Props extends object>(component: string, props: Props): Props {
  for (const [name, { shifts }] of Object.entries<Property>(KEYFRAME_PROPS)) {
    props = checkProps(component, props, { [name]: keyframesCheck(!!shifts, name === 'scale') });
  }
  const { once, loop } = props as KeyframeProps;
  if (once && loop)
    warn(`${component} loop is ignored beside once. Use one of them, or nest two elements.`);
  return checkProps(component, checkOtherKeyframes(component, props), {
    opacity: limitsCheck(0, 1),
    blur: limitsCheck(0),
    range: [
      (value) => isRising(value, 2) && value[0] !== value[1],
      '[from, to], rising from 0 to 1',
    ],
    easing: [isEasing, 'a CSS easing such as "ease-out"'],
    loop: [isPositive, 'a number of seconds above 0'],
    once: oneOf(true, false),
    duration: number(0),
    delay: number(0),
    z: number(),
  });
}

export function checkCamera<Props extends { pan?: unknown; distance?: unknown }>(
  props: Props,
): Props {
  const isPan = (value: unknown): boolean =>
    typeof value === 'object' && Object.keys(value!).every((key) => /^[xy]$/.test(key));
  props = checkProps('<ParallaxScene>', props, {
    pan: [isPan, '{x, y} of keyframes in pixels, such as {x: [0, 800]}'],
    zoom: keyframesCheck(false, true),
  });
  checkProps('<ParallaxScene>', props, { zoom: limitsCheck(1) });
  const [isKeyframes, fix] = keyframesCheck();
  const along: Check = [(value) => value === 'content' || isKeyframes(value), `"content", ${fix}`];
  const pan = checkProps('<ParallaxScene> pan', Object(props.pan), { x: along, y: along });
  if (pan.x === 'content' && pan.y === 'content')
    warn('<ParallaxScene> pan y is ignored, as x is "content" too. Use it on one axis.');
  if (props.distance === 'auto' && !props.pan)
    warn('<ParallaxScene> distance is "auto", which needs a pan. Add one, such as {x: "content"}.');
  return props.pan ? { ...props, pan } : props;
}

export function checkBreakpoints<Props extends object>(
  component: string,
  props: Props,
  check: (props: object) => object,
): Props {
  const entries = Object.entries((props as { breakpoints?: object }).breakpoints ?? {});
  if (entries.length > MAX_BREAKPOINTS) {
    warn(
      `${component} breakpoints has ${entries.length} queries and is refused. Use at most ${MAX_BREAKPOINTS}.`,
    );
  }
  if (!entries.length || entries.length > MAX_BREAKPOINTS) return props;
  const sound = entries.flatMap(([query, each]) => {
    if (isMediaQuery(query) && /\(|print|screen/.test(query)) return [[query, check(Object(each))]];
    warn(
      `${component} breakpoints has the key ${show(query)}, which is ignored. Use a media query such as "(max-width: 640px)".`,
    );
    return [];
  });
  return { ...props, breakpoints: Object.fromEntries(sound) };
}

export function checkElementProps<Props extends object>(component: string, props: Props): Props {
  const isBackground = component === '<ParallaxBackground>';
  const misplaced: Check = [() => false, 'a <Parallax> around its section for that'];
  props = checkProps(component, props, {
    ...scrollChecks(),
    depth: [isNumber, 'a finite number: 0 moves with the page, 1 stands still on screen'],
    scroll: oneOf('cover', 'enter', 'exit', 'page', ...(isBackground ? [] : ['stack']), false),
    ...timelineChecks(),
    top: [(value) => isLength(readLength(value)), 'a number of pixels, or a CSS length'],
    ...(isBackground ? { lean: misplaced, glare: misplaced, z: misplaced } : leanChecks()),
    stagger: number(0),
    pointer: oneOf(true, false),
    tilt: oneOf(true, false),
    sway: axes(),
  });
  return checkBreakpoints(component, checkKeyframes(component, props), (each) =>
    checkElementProps(component, each),
  );
}
