import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isEasing } from '../../src/dev/motion-checks.js';
import { propsUnder } from '../../src/model/breakpoints.js';
import { asSwitches, clickEffects, keyframesOf, toEffects } from '../../src/model/effects.js';
import { readKeyframes, readTrack } from '../../src/model/keyframes.js';
import { readPosition } from '../../src/model/position.js';
import { sharePlayed, valueAt } from '../../src/model/progress.js';
import { isWorthHolding, positionIn, secondsLeft, stretchFor } from '../../src/model/stretch.js';
import { isConstant } from '../../src/model/track.js';
import { apart, between } from './support.js';

test('stops play over their range, and the ends hold', () => {
  const [track] = readTrack('y', { values: [80, 0, 20], at: [0, 0.25, 1] }, { range: [0.2, 0.6] });
  const values = [0, 0.2, 0.25, 0.3, 0.45, 1].map((progress) =>
    Math.round(valueAt(track, sharePlayed(track, {}, { offset: progress, size: 1 }))),
  );
  expect(values).toEqual([80, 80, 40, 0, 10, 20]);
});

test('a track rests at the value nearest to no change that it passes through', () => {
  const rests = readKeyframes({
    x: ['-50%', '-10%'],
    y: [60, -60],
    scale: [3, 1.2],
    opacity: [0, 1],
  });
  expect(rests.map(({ rest }) => rest)).toEqual(['-10%', 0, 1.2, 1]);
});

test('an easing is warned of unless CSS would take it', () => {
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
  expect([...sound, ...bad].filter(isEasing)).toEqual(sound);
});

test('any keyframes are refused, or give CSS keyframes in order from 0 to 1', () => {
  const shares = fc.array(fc.constantFrom(0, 0.5, 1, NaN), { maxLength: 5 });
  const keyframes = fc.oneof(
    fc.anything(),
    shares.map((at) => ({ values: at.map((_, index) => index), at })),
  );
  fc.assert(
    fc.property(keyframes, (x) => {
      for (const effect of toEffects(readKeyframes({ x }))) {
        expect(effect.values.join()).not.toMatch(/[{};]|NaN|undefined/);
        if (isConstant(effect)) continue;
        const offsets = keyframesOf(effect).map(([offset]) => offset);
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
  const names = toEffects(readKeyframes(props)).map(({ css, adds }) => (adds ? `+${css}` : css));
  expect(names.join(' ')).toBe(played);
});

test.each([
  [[0, 1, 1, 0, 0], 'none auto auto auto auto none none'],
  [[1, 0, 0, 0.5, 1], 'auto auto none none auto auto auto'],
  [[0, 0], 'none none none none none none none'],
])('under an opacity of %j clicks are %s', (opacity, expected) => {
  const [effect] = clickEffects(readKeyframes({ opacity }), 'pointerEvents');
  const at = (share) => keyframesOf(effect).findLast(([offset]) => offset <= share)[1];
  expect([0, 0.01, 0.26, 0.49, 0.74, 0.76, 1].map(at).join(' ')).toBe(expected);
});

test('as switches, clicks change at the same places, and nothing plays in between', () => {
  const tracks = readKeyframes({ opacity: [0, 1, 1, 0, 0], range: [0.2, 0.6] });
  const switches = asSwitches(clickEffects(tracks, '--clicks')[0]);
  expect(
    switches.map(({ values, range }) => [...values, ...range.map((at) => at.toFixed(2))].join(' ')),
  ).toEqual(['none 0.20 0.20', 'auto 0.20 0.20', 'none 0.50 0.50']);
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

test('of the breakpoints that match, the later key wins', () => {
  const props = { depth: 1, breakpoints: { '(a)': { depth: 2, top: 1 }, '(b)': { depth: 3 } } };
  expect(propsUnder(props, ['(a)', '(b)'])).toMatchObject({ depth: 3, top: 1 });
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
