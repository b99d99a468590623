/** Turns an element's tracks into CSS animations, so that they play from the server's HTML with no script. */
import { REDUCED_MOTION_QUERY, type ReducedMotion } from '../../browser/media-query.js';
import { keyframesOf, toAnimations, type Channel } from '../../core/channels.js';
import { rangeToCss } from '../../core/timeline.js';
import { activePart } from '../../core/track.js';
import { animatedIn, type Look, type Style } from './look.js';
import { declare, nameFor } from './style-text.js';

const TIMELINES_WORK = '(view-timeline:--a)';
/** The timeline of the scene or background around an element, and that of an element itself. */
const OUTER_TIMELINE = '--rps';
const OWN_TIMELINE = '--rps-own';

function valuesOf(channels: Channel[], stop: 'start' | 'rest'): Style {
  const style: Style = {};
  for (const each of channels)
    style[each.css] = (each.adds ? `${style[each.css]} ` : '') + each[stop];
  return style;
}

/** What motion needs inline: the first picture, and the ranges, so that any depth shares one rule. */
export function motionStyle(look: Look): Style {
  const ranges = toAnimations(animatedIn(look)).map(([{ lead }]) =>
    lead.loop ? 'normal' : rangeToCss(look.timeline!, lead.range, activePart(lead)),
  );
  return { ...valuesOf(look.channels ?? [], 'start'), '--rps-range': ranges.join() || undefined };
}

function keyframesCss(channel: Channel): string {
  const frames = keyframesOf(channel).map(([offset, value, easing]) =>
    declare(
      { [channel.css]: value, ...(easing !== 'linear' && { animationTimingFunction: easing }) },
      `${+(offset * 100).toFixed(4)}%`,
      '',
    ),
  );
  // The ends are held by keyframes of their own, which are often the first and the last again.
  return [...new Set(frames)].join('');
}

/** The rules that play an element's tracks, with `&` for its selector. */
export function motionCss(look: Look, reduced: ReducedMotion): string {
  const animations = toAnimations(animatedIn(look)).map((channels) => {
    const frames = channels.map(keyframesCss).join('');
    const [{ lead, adds }] = channels;
    return { name: nameFor(frames), frames, loop: lead.loop, adds };
  });
  if (!animations.length) return '';

  const { axis, isWholeScroller } = look.timeline ?? {};
  const isSubject = look.isSubject && axis && !isWholeScroller;
  const source = isWholeScroller
    ? `scroll(root ${axis})`
    : isSubject
      ? OWN_TIMELINE
      : OUTER_TIMELINE;
  const play = (list: typeof animations): Style => ({
    animation: list
      .map(({ name, loop }) =>
        loop
          ? `${name} linear ${loop}s infinite alternate var(--rps-play,running)`
          : `${name} linear 1ms both`,
      )
      .join(),
    animationComposition: list.map(({ adds }) => (adds ? 'add' : 'replace')).join(),
    animationTimeline: list.map(({ loop }) => (loop ? 'auto' : source)).join(),
  });
  const loops = animations.filter(({ loop }) => loop);
  const onTimeline = declare(
    {
      ...play(animations),
      animationRange: 'var(--rps-range)',
      // Named, as `view()` makes one for each animation, and each costs every scrolled frame.
      ...(isSubject && { viewTimeline: `${OWN_TIMELINE} ${axis}`, viewTimelineInset: 0 }),
    },
    `&:where(:not([data-scripted]${axis === 'x' ? ',:dir(rtl)' : ''}))`,
  );

  const atRest = (channels: Channel[]): string =>
    declare({ ...valuesOf(channels, 'rest'), '--rps-play': 'paused' });
  const allAtRest = atRest(look.channels!);
  const stilled = atRest(look.channels!.filter(({ isFade, lead }) => !isFade || lead.loop));
  const whenReduced = reduced === 'always' ? stilled : `@media ${REDUCED_MOTION_QUERY}{${stilled}}`;

  return (
    animations.map(({ name, frames }) => `@keyframes ${name}{${frames}}`).join('') +
    (loops.length ? declare(play(loops)) : '') +
    `@supports ${TIMELINES_WORK}{${onTimeline}}` +
    (reduced === 'never' ? '' : whenReduced) +
    // Where nothing will play them, entrances must not wait at their first stop.
    `@media print{${allAtRest}}@supports not (overflow:clip){${allAtRest}}` +
    `@media (scripting:none){@supports not ${TIMELINES_WORK}{${allAtRest}}}`
  );
}
