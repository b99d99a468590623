/** Turns an element's tracks into CSS, so that they play from the server's HTML with no script. */
import { REDUCED_MOTION_QUERY, type ReducedMotion } from '../../browser/media-query.js';
import { keyframesOf, type Channel } from '../../core/channels.js';
import { rangeToCss, type Timeline } from '../../core/timeline.js';
import { isConstant } from '../../core/track.js';

export type Style = Record<string, string | number | undefined>;

/** How one element is styled and moved. */
export interface Look {
  style?: Style;
  channels?: Channel[];
  timeline?: Timeline;
}

/** A look, and the media queries under which it applies. */
export type Variant = [queries: string[], look: Look];

export interface CompiledLook {
  style: Style;
  /** Empty where inline style says it all. */
  className: string;
  css: string;
}

const TIMELINES_WORK = '(view-timeline:--a)';

/** A name that follows from a text, so that the server and the browser agree on it. */
export function nameFor(text: string): string {
  let hash = 0;
  for (const character of text) hash = (hash * 33 + character.charCodeAt(0)) % (2 ** 47 - 115);
  return `rps-${hash.toString(36)}`;
}

function valuesOf(channels: Channel[], stop: 'start' | 'rest'): Style {
  const style: Style = {};
  for (const each of channels)
    style[each.css] = (each.adds ? `${style[each.css]} ` : '') + each[stop];
  return style;
}

/** By default important, to win over inline style and over a reset that freezes all animations. */
function declare(style: Style, selector = '&', priority = '!important'): string {
  const kebab = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
  const list = Object.entries(style).map(([name, value]) => `${kebab(name)}:${value}${priority}`);
  return list.length ? `${selector}{${list.join(';')}}` : '';
}

export function animatedIn({ channels = [] }: Look): Channel[] {
  return channels.filter(({ lead }) => !isConstant(lead));
}

function inlineStyle(look: Look): Style {
  const { style, channels = [], timeline } = look;
  const ranges = animatedIn(look).map(({ lead }) =>
    lead.loop ? 'normal' : rangeToCss(timeline!, lead.range),
  );
  // Depth is all in its range, so layers at any depth share one rule.
  return { ...valuesOf(channels, 'start'), '--rps-range': ranges.join() || undefined, ...style };
}

/** `source` is the `animation-timeline` of the subject. */
function motionCss(look: Look, source: string, reduced: ReducedMotion): string {
  const animated = animatedIn(look);
  if (!animated.length) return '';
  let css = '';
  const names = new Map<Channel, string>();
  for (const channel of animated) {
    const frames = keyframesOf(channel).map(
      ([offset, value, easing]) =>
        `${+(offset * 100).toFixed(4)}%{${channel.css}:${value}${easing === 'linear' ? '' : `;animation-timing-function:${easing}`}}`,
    );
    names.set(channel, nameFor(frames.join()));
    css += `@keyframes ${names.get(channel)}{${frames.join('')}}`;
  }
  const { axis, isWholeScroller } = look.timeline ?? {};
  function play(channels: Channel[]): Style {
    const list = (value: (channel: Channel) => string): string => channels.map(value).join();
    return {
      animation: list(
        (each) =>
          `${names.get(each)} linear ` +
          (each.lead.loop
            ? `${each.lead.loop}s infinite alternate var(--rps-play,running)`
            : '1ms both'),
      ),
      animationComposition: list(({ adds }) => (adds ? 'add' : 'replace')),
      animationTimeline: list(({ lead }) =>
        lead.loop
          ? 'auto'
          : isWholeScroller
            ? `scroll(root ${axis})`
            : source.replace('axis', axis!),
      ),
    };
  }

  const loops = animated.filter(({ lead }) => lead.loop);
  const atRest = (test: (channel: Channel) => unknown): string =>
    declare({ ...valuesOf(look.channels!.filter(test), 'rest'), '--rps-play': 'paused' });
  const allAtRest = atRest(() => true);
  const stilled = atRest(({ isFade, lead }) => !isFade || lead.loop);
  return (
    css +
    (loops.length ? declare(play(loops)) : '') +
    `@supports ${TIMELINES_WORK}{${declare({ ...play(animated), animationRange: 'var(--rps-range)' }, `&:where(:not([data-scripted]${axis === 'x' ? ',:dir(rtl)' : ''}))`)}}` +
    (reduced === 'always'
      ? stilled
      : reduced === 'never'
        ? ''
        : `@media ${REDUCED_MOTION_QUERY}{${stilled}}`) +
    // Where nothing will play them, entrances must not wait at their first stop.
    `@media print{${allAtRest}}@supports not (overflow:clip){${allAtRest}}` +
    `@media (scripting:none){@supports not ${TIMELINES_WORK}{${allAtRest}}}`
  );
}

/** The first variant is the plain one. The others are for the time before hydration. */
export function compileLook(
  variants: Variant[],
  source: string,
  reduced: ReducedMotion,
): CompiledLook {
  const styles = variants.map(([, look]) => inlineStyle(look));
  const motions = variants.map(([, look]) => motionCss(look, source, reduced));
  const varies = (name: string): boolean =>
    styles.some((style) => style[name] !== styles[0]![name]);
  const motionVaries = motions.some((motion) => motion !== motions[0]);
  const template = variants
    .map(([queries], index) => {
      // The variants whose queries are among this one's match too, and it must undo them.
      const under = styles.filter((_, other) =>
        variants[other]![0].every((each) => queries.includes(each)),
      );
      const names = under.flatMap((style) =>
        Object.keys(style).filter((name) => style[name] !== undefined),
      );
      const { display, ...changes } = Object.fromEntries(
        names.filter(varies).map((name) => [name, styles[index]![name] ?? 'revert-layer']),
      );
      const own =
        // Not important, or it would win over the animations.
        declare(changes, '&&', '') +
        declare(display ? { display } : {}) +
        (index && motionVaries ? declare({ animation: 'none' }) : '') +
        (!index || motionVaries ? motions[index] : '');
      return own && queries.reduce((css, query) => `@media ${query}{${css}}`, own);
    })
    .join('');
  const style = Object.fromEntries(Object.entries(styles[0]!).filter(([name]) => !varies(name)));
  const className = template && nameFor(template);
  return { style, className, css: template.replaceAll('&', `.${className}`) };
}
