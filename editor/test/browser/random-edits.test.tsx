import { render, screen } from '@testing-library/react';
import fc from 'fast-check';
import { Children, cloneElement } from 'react';
import { afterAll, expect, test } from 'vitest';
import { commands, userEvent } from 'vitest/browser';
import { toJsx } from '../../code/to-jsx.js';
import { untilSaved } from '../../storage/autosave.js';
import { openDatabase } from '../../storage/database.js';
import { Frame } from '../../ui/stage/Frame.js';
import {
  choose,
  compile,
  copyJsx,
  drag,
  field,
  fill,
  flip,
  inPreview,
  openEditor,
  press,
  preview,
  rows,
} from './support.js';

const STEPS = 18;
const one = (items, turn) => items[turn % items.length];
const inInspector = (selector) => [...document.querySelectorAll(`.pg-inspector ${selector}`)];
const selectedRow = () => document.querySelector('[role=row][aria-selected=true]');
const depthField = () => document.querySelector('[aria-label="Depth value"]');

async function clickOne(elements, turn) {
  if (elements.length) await userEvent.click(one(elements, turn));
}

/** Types a depth, does something else without Enter, and expects the depth to have counted. */
const typeThen = (leave) => async (turn) => {
  if (!depthField()) return;
  const row = selectedRow().dataset.key;
  const depth = ((turn % 99) + 1) / 100;
  await fill('Depth value', String(depth));
  await leave(turn);
  expect(document.querySelector(`[data-key="${row}"] .pg-depth`).textContent).toBe(
    depth.toFixed(2),
  );
};

const selectOne = (turn) => clickOne([...document.querySelectorAll('.pg-name')], turn);
const dragOne = (turn) => drag([100 + (turn % 200), 690], [120, 600 - (turn % 100)]);

const ACTIONS = {
  'type and select': typeThen(selectOne),
  'type and drag': typeThen(dragOne),
  select: selectOne,
  drag: dragOne,
  add: (turn) => choose('Add layer', one(['Hills', 'Headline', 'Clouds', 'Sky'], turn)),
  async type(turn) {
    const fields = inInspector('input[type=text]');
    if (fields.length)
      await userEvent.fill(
        one(fields, turn),
        one(['0.5', '40%', '3', 'teal', '', '-1'], turn >> 4),
      );
  },
  choose: (turn) => clickOne(inInspector(':is(.pg-segments label, .pg-field .pg-switch)'), turn),
  press: (turn) => clickOne(inInspector('.pg-icon:enabled'), turn),
  hide: (turn) => clickOne([...document.querySelectorAll('.pg-list .pg-icon')], turn),
  tab: (turn) => press(one(['Scene', 'Layer', 'Layer'], turn), 'tab'),
  async screen(turn) {
    await press(one(['Phone', 'Desktop'], turn), 'radio');
    if (turn % 4 === 0) await flip('Edit for phones only');
  },
  undo: () =>
    clickOne(
      [screen.getByRole('button', { name: 'Undo' })].filter(({ disabled }) => !disabled),
      0,
    ),
};

/** What each layer is laid out as, and what it draws. */
const layoutOf = (page) =>
  [...page.document.querySelectorAll('.rps-layer')]
    .filter(
      (layer) =>
        layer.offsetParent && !layer.style.getPropertyValue('--editor-layer').startsWith('-'),
    )
    .map((layer) =>
      [
        layer.offsetWidth,
        layer.offsetHeight,
        layer.querySelector('path')?.getAttribute('d').slice(0, 80),
        layer.querySelector('h1')?.outerHTML,
      ].join(),
    );

/** The layers in the code that this screen shows, each with its props there. */
function layersIn(element, page) {
  return Children.toArray([element.props.midground, element.props.children]).flatMap((child) => {
    const { breakpoints = {}, depth } = child.props;
    const isWrapper =
      !depth &&
      child.props.children &&
      Children.toArray(child.props.children).every((inner) => typeof inner.type === 'object');
    if (isWrapper) return layersIn(child, page);
    const here = Object.entries(breakpoints).filter(([query]) => page.matchMedia(query).matches);
    return Object.assign({}, child.props, ...here.map(([, props]) => props));
  });
}

/** Props come back from storage in the order of their fields. */
const wordsOf = (code) => code.match(/[\w.%#-]+/g).sort();

const modules = new Set();
afterAll(async () => expect(await commands.typeErrors([...modules])).toEqual([]));

test.each([
  ['Ocean day', 1],
  ['Paper cut', 2],
  ['Nothing', 3],
  ['Pinned story', 4],
])(
  'after random edits to %s, the fields, the preview and the code agree',
  { timeout: 180_000 },
  async (preset, seed) => {
    const { database } = await openEditor(preset);
    await press('Paused');
    await ACTIONS.add(seed);
    const steps = fc.sample(
      fc.noBias(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(9999))),
      { seed, numRuns: STEPS },
    );
    const app = render(<div />);
    for (const [index, [action, turn]] of steps.entries()) {
      const step = `step ${index}, ${action}`;
      await ACTIONS[action](turn);
      const code = await copyJsx();
      modules.add(code);
      await userEvent.keyboard('{Escape}');
      // What is stored must open, and give the same code.
      await untilSaved();
      const stored = openDatabase(database);
      const [last] = await stored.list();
      expect(wordsOf(await toJsx((await stored.load(last.key)).scene)), step).toEqual(
        wordsOf(code),
      );
      const hero = (await compile(code)).Hero();
      const root = hero.props.persist ? hero.props.children : hero;

      if (depthField()) {
        const depth = Number(field('Depth value').value);
        expect(selectedRow().querySelector('.pg-depth').textContent, step).toBe(depth.toFixed(2));
      }
      const listed = rows().map((row) => row.split(' ').at(-1));
      for (const { depth } of layersIn(root, preview())) {
        if (depth !== undefined) expect(listed, step).toContain(depth.toFixed(2));
      }

      const { innerWidth: width, innerHeight: height } = preview();
      app.rerender(
        <Frame title="App" style={{ position: 'fixed', top: 2000, width, height, border: 0 }}>
          {cloneElement(hero, { key: index, paused: true })}
        </Frame>,
      );
      await expect
        .poll(() => layoutOf(screen.getByTitle('App').contentWindow), { message: step })
        .toEqual(layoutOf(preview()));
    }
    expect(inPreview('.rps-scene')).toHaveLength(1);
  },
);
