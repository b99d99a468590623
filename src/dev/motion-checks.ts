/** The warnings about scroll props, keyframes and breakpoints. Not in production builds. */
import { MAX_BREAKPOINTS } from '../model/breakpoints.js';
import { isCssValue, isMediaQuery } from '../model/css-text.js';
import { MAX_STOPS } from '../model/keyframes.js';
import { PROPERTIES } from '../model/properties.js';
import { isNumber, isPositive, isWithin, readLength } from '../model/values.js';
import { callback, checkProps, isLength, oneOf, show, type Check } from './prop-checks.js';
import { warn } from './warn.js';

export function scrollChecks(): Record<string, Check> {
  return {
    axis: oneOf('x', 'y'),
    reducedMotion: oneOf('user', 'always', 'never'),
    onProgress: callback(),
  };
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
function keyframesCheck(takesLengths?: boolean, isScale?: boolean): Check {
  const isStop = (stop: unknown): boolean =>
    isWithin(stop, isScale ? 0 : -Infinity) || (!!takesLengths && isLength(readLength(stop)));
  function isSound(value: unknown): boolean {
    if (typeof value !== 'object') return isStop(value);
    const stops = stopsOf(value);
    const { at, easing } = (Array.isArray(value) ? {} : value) as Record<string, unknown>;
    const isTimed = (at == null || isRising(at, stops.length)) && isEasing(easing ?? 'linear');
    return isWithin(stops.length, 2, MAX_STOPS) && [...stops].every(isStop) && isTimed;
  }
  const one = takesLengths ? 'a number or a CSS length' : 'a finite number';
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

export function checkKeyframes<Props extends object>(component: string, props: Props): Props {
  for (const [name, { shifts }] of Object.entries(PROPERTIES)) {
    props = checkProps(component, props, { [name]: keyframesCheck(!!shifts, name === 'scale') });
  }
  return checkProps(component, props, {
    opacity: limitsCheck(0, 1),
    blur: limitsCheck(0),
    range: [
      (value) => isRising(value, 2) && value[0] !== value[1],
      '[from, to], rising from 0 to 1',
    ],
    easing: [isEasing, 'a CSS easing such as "ease-out"'],
    loop: [isPositive, 'a number of seconds above 0'],
  });
}

export function checkCamera<Props extends { pan?: unknown }>(props: Props): Props {
  const isPan = (value: unknown): boolean =>
    typeof value === 'object' && Object.keys(value!).every((key) => /^[xy]$/.test(key));
  props = checkProps('<ParallaxScene>', props, {
    pan: [isPan, '{x, y} of keyframes in pixels, such as {x: [0, 800]}'],
    zoom: keyframesCheck(false, true),
  });
  checkProps('<ParallaxScene>', props, { zoom: limitsCheck(1) });
  const pan = checkProps('<ParallaxScene> pan', Object(props.pan), {
    x: keyframesCheck(),
    y: keyframesCheck(),
  });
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
  props = checkProps(component, props, {
    ...scrollChecks(),
    depth: [isNumber, 'a finite number: 0 moves with the page, 1 stands still on screen'],
    scroll: oneOf('cover', 'enter', 'exit', 'page', false),
  });
  return checkBreakpoints(component, checkKeyframes(component, props), (each) =>
    checkElementProps(component, each),
  );
}
