/** The warnings about scroll props, keyframes and breakpoints. Not in production builds. */
import { MAX_BREAKPOINTS } from '../core/breakpoints.js';
import { isMediaQuery } from '../core/css-text.js';
import { isRising, MAX_STOPS, readEasing, readTrack } from '../core/keyframes.js';
import { PROPERTIES, propertyOf, type PropertyName } from '../core/properties.js';
import { isNumber, isPositive } from '../core/values.js';
import { callback, checkProps, oneOf, show, type Rule } from './prop-rules.js';
import { warn } from './warn.js';

export function scrollRules(): Record<string, Rule> {
  return {
    axis: oneOf('x', 'y'),
    reducedMotion: oneOf('user', 'always', 'never'),
    onProgress: callback(),
  };
}

function keyframesRule(property: PropertyName, takesLengths?: boolean): Rule {
  const one = takesLengths ? 'a number or a CSS length' : 'a finite number';
  const isSound = (value: unknown): boolean =>
    !!readTrack(property, value)?.values.every((stop) => takesLengths || isNumber(stop));
  return [
    isSound,
    `${one}${property === 'scale' ? ' from 0 up' : ''}, a list of 2 to ${MAX_STOPS} such stops, or ` +
      '{values, at, easing} with one rising number from 0 to 1 in at for each value, and a CSS easing',
  ];
}

function limitsRule(property: PropertyName, min = -Infinity, max = Infinity): Rule {
  function isInside(value: unknown): boolean {
    const stops = [(value as { values?: unknown }).values, value].find(Array.isArray) ?? [value];
    return !readTrack(property, value) || !stops.some((stop) => stop < min || stop > max);
  }
  return [isInside, `numbers from ${min} ${max < Infinity ? `to ${max}` : 'up'}`, 'clamped'];
}

export function checkKeyframes(component: string, props: object): void {
  for (const name of Object.keys(PROPERTIES) as PropertyName[]) {
    const { takesLengths, min, max } = propertyOf(name);
    checkProps(component, props, { [name]: keyframesRule(name, takesLengths) });
    checkProps(component, props, { [name]: limitsRule(name, min, max) });
  }
  const rests = 'refused, so the keyframes rest';
  checkProps(component, props, {
    range: [
      (value) => isRising(value, 2) && value[0] !== value[1],
      '[from, to], rising from 0 to 1',
      rests,
    ],
    easing: [(value) => !!readEasing(value), 'a CSS easing such as "ease-out"', rests],
    loop: [isPositive, 'a number of seconds above 0', rests],
  });
}

export function checkCamera(props: { pan?: unknown }): void {
  const isPan = (value: unknown): boolean =>
    typeof value === 'object' && Object.keys(value!).every((key) => /^[xy]$/.test(key));
  checkProps('<ParallaxScene>', props, {
    pan: [isPan, '{x, y} of keyframes in pixels, such as {x: [0, 800]}'],
    zoom: keyframesRule('scale'),
  });
  checkProps('<ParallaxScene>', props, { zoom: limitsRule('scale', 1) });
  checkProps('<ParallaxScene> pan', Object(props.pan), {
    x: keyframesRule('x'),
    y: keyframesRule('y'),
  });
}

export function checkBreakpoints(
  component: string,
  props: object,
  check: (props: object) => void,
): void {
  const { breakpoints } = props as { breakpoints?: object };
  const entries = Object.entries(breakpoints ?? {});
  if (entries.length > MAX_BREAKPOINTS) {
    return warn(
      `${component} breakpoints has ${entries.length} queries and is refused. Use at most ${MAX_BREAKPOINTS}.`,
    );
  }
  for (const [query, each] of entries) {
    if (isMediaQuery(query) && /\(|print|screen/.test(query)) check(Object(each));
    else {
      warn(
        `${component} breakpoints has the key ${show(query)}, which is ignored. Use a media query such as "(max-width: 640px)".`,
      );
    }
  }
}

export function checkElementProps(component: string, props: object): void {
  checkProps(component, props, {
    ...scrollRules(),
    depth: [isNumber, 'a finite number: 0 moves with the page, 1 stands still on screen'],
    scroll: oneOf('cover', 'enter', 'exit', 'page', false),
  });
  checkKeyframes(component, props);
  checkBreakpoints(component, props, (each) => checkElementProps(component, each));
}
