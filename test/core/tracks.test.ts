import fc from 'fast-check';
import { expect, test } from 'vitest';
import { combinations, propsUnder } from '../../src/core/breakpoints.js';
import { clickChannels, keyframesOf, toAnimations, toChannels } from '../../src/core/channels.js';
import { readEasing, readKeyframes, readTrack } from '../../src/core/keyframes.js';
import { readPosition } from '../../src/core/position.js';
import { isWorthHolding, positionIn, secondsLeft, stretchFor } from '../../src/core/stretch.js';
import { activePart, isConstant, valueAt } from '../../src/core/track.js';
import { apart, between } from './support.js';

test('stops play over their range, and the ends hold', () => {
  const track = readTrack('y', { values: [80, 0, 20], at: [0, 0.25, 1] }, { range: [0.2, 0.6] });
  const values = [0, 0.2, 0.25, 0.3, 0.45, 1].map((progress) =>
    Math.round(valueAt(track, progress)),
  );
  expect(values).toEqual([80, 80, 40, 0, 10, 20]);
});

test('a track rests at its stop that is nearest to no movement', () => {
  const rests = readKeyframes({
    x: ['calc(1px)', '-50%', 10],
    scale: [0, 1.2, 3],
    opacity: [0, 1],
  });
  expect(rests.map(({ values, rest }) => values[rest])).toEqual([10, 1.2, 1]);
});

test('an easing is taken only if CSS would take it', () => {
  const sound = [
    'ease-in-out',
    'steps(4, jump-both)',
    'cubic-bezier(0.2, -1, .5, 2)',
    'linear(0, 0.8 20%, 1)',
  ];
  const bad = [
    'easeOut',
    'linear(0%, 100%)',
    'cubic-bezier(0,0,1,1,',
    'steps(1, jump-none)',
    'linear(0(1)',
    'steps(0)',
    'cubic-bezier(2,0,1,1)',
    'cubic-bezier(0,0,1)',
    'ease;}a{',
    3,
  ];
  expect([...sound, ...bad].filter(readEasing)).toEqual(sound);
});

test('any keyframes are refused, or give CSS keyframes in order from 0 to 1', () => {
  const shares = fc.array(fc.constantFrom(0, 0.5, 1, NaN), { maxLength: 5 });
  const keyframes = fc.oneof(
    fc.anything(),
    shares.map((at) => ({ values: at.map((_, index) => index), at })),
  );
  fc.assert(
    fc.property(keyframes, (x) => {
      for (const channel of toChannels(readKeyframes({ x }))) {
        expect(channel.stops.join()).not.toMatch(/[{};]|NaN|undefined/);
        if (isConstant(channel.lead)) continue;
        const offsets = keyframesOf(channel).map(([offset]) => offset);
        expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
        expect([offsets[0], offsets.at(-1)]).toEqual([0, 1]);
      }
    }),
  );
});

test.each([
  [{ y: [0, 1], rotate: [0, 1, 2], scale: [1, 2] }, 'translate rotate scale'],
  [{ x: [0, 1], y: [0, 1], rotate: 4, scale: [1, 2], blur: 2 }, 'translate transform filter'],
  [{ x: [0, 1], y: [0, 1, 2], rotate: [0, 1] }, 'translate transform +transform'],
])('%j is played on %s', (props, played) => {
  const names = toChannels(readKeyframes(props)).map(({ css, adds }) => (adds ? `+${css}` : css));
  expect(names.join(' ')).toBe(played);
});

test.each([
  [{ y: [0, 1], scale: [1, 2], opacity: [0, 1] }, ['translate scale opacity']],
  [{ y: [0, 1], opacity: [0, 1, 0] }, ['translate', 'opacity']],
  [{ y: [0, 1], blur: [0, 1] }, ['translate', 'filter']],
])('%j takes the animations %j', (props, played) => {
  const animations = toAnimations(toChannels(readKeyframes(props)));
  expect(animations.map((channels) => channels.map(({ css }) => css).join(' '))).toEqual(played);
});

test('an animation is active only around its range', () => {
  const [from, to] = activePart(readTrack('y', [0, 1], { range: [0.25, 0.5] }));
  expect(from).toBeCloseTo(0.25, 2);
  expect(to).toBeCloseTo(0.5, 2);
  expect(activePart(readTrack('y', [0, 1], { range: [0.25, 0.5], loop: 2 }))).toEqual([0, 1]);
});

test.each([
  [
    [0, 1, 1, 0, 0],
    ['auto at 0', 'none at 0.75'],
  ],
  [
    [1, 0, 0, 0.5, 1],
    ['none at 0.25', 'auto at 0.5'],
  ],
  [[0, 0], ['none at 0']],
  [[0.2, 1], []],
])('an opacity of %j switches clicks to %j', (opacity, switches) => {
  const channels = clickChannels(readKeyframes({ opacity }), 'pointerEvents');
  expect(channels.map(({ stops, lead }) => `${stops} at ${lead.offsets[0]}`)).toEqual(switches);
});

test.each([
  ['bottom', '50% 100%'],
  ['top right', '100% 0%'],
  ['calc(10% + 2px) 3em', 'calc(10% + 2px) 3em'],
  ['right 20px top 5%', 'calc(100% - 20px) 5%'],
  [-40, '-40px 50%'],
  ['middle', ''],
])('the position %j is "%s"', (position, lengths) => {
  expect(Object.values(readPosition(position) ?? {}).join(' ')).toBe(lengths);
});

test('the last combination that matches has every query that does, and the later key wins', () => {
  const props = {
    depth: 1,
    breakpoints: { '(a)': { depth: 2, top: 1 }, '(b)': { depth: 3 }, '(c)': {} },
  };
  const queries = Object.keys(props.breakpoints);
  fc.assert(
    fc.property(fc.subarray(queries), (matching) => {
      const last = combinations(queries).findLast((set) =>
        set.every((query) => matching.includes(query)),
      );
      expect(last).toEqual(matching);
    }),
  );
  expect(propsUnder(props, ['(b)', '(a)'])).toMatchObject({ depth: 3, top: 1 });
});

test('a stretch holds the ring through any sway, and through its drift until it is renewed', () => {
  fc.assert(
    fc.property(
      between(700, 9000),
      between(0, 1),
      between(-20, 20),
      between(-1, 1),
      (period, share, speed, lean) => {
        const offset = -share * period;
        const motion = { position: offset, offset, period, speed, sway: 24 };
        const stretch = stretchFor(motion);
        expect(isWorthHolding(stretch, period)).toBe(true);
        const seconds = Math.min(secondsLeft(stretch, motion), 60);
        expect(seconds).toBeGreaterThan(7);
        const position = offset + speed * Math.min(seconds, 12) + 24 * lean;
        const drawn = positionIn(stretch, position, period);
        expect(apart(drawn, position, period)).toBeLessThan(1e-6);
        expect(drawn >= stretch.min && drawn <= stretch.max && stretch.max <= 0).toBe(true);
      },
    ),
  );
});
