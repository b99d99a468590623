import { toJsx } from '../../code/to-jsx.js';
import { fieldsOf } from '../../fields/field.js';
import { KIND_NAMES, KINDS } from '../../fields/kinds.js';
import { sectionsOf } from '../../fields/layer-fields.js';
import { SCENE_SECTIONS } from '../../fields/scene-fields.js';
import { PRESETS, startFrom } from '../../model/presets.js';
import { createLayer, createScene } from '../../model/scene.js';
import { fromDocument, toDocument } from '../../storage/document.js';

const SAMPLES = {
  length: '10%',
  vector: { x: 3, y: 4 },
  switch: true,
  color: '#123456',
  colors: ['red', 'blue'],
  text: 'Words',
  seed: 7,
  range: [0.1, 0.9],
  position: '10% 20%',
};

/** Every field set. Each `turn` takes the next option of each choice. */
function filled(fields, turn) {
  const sampleOf = ({ type, options, suggestions, example, max }) =>
    SAMPLES[type] ??
    suggestions?.[0] ??
    example ??
    (options ? Object.values(options)[turn % Object.keys(options).length] : max);
  return Object.fromEntries(fields.map((field) => [field.prop, sampleOf(field)]));
}

function withEverything(owner, sections, turn) {
  const fields = fieldsOf(sections);
  const { hidden, ...props } = filled(fields, turn);
  return {
    ...owner,
    props,
    phone: filled(
      fields.filter(({ perScreen }) => perScreen),
      turn,
    ),
  };
}

/** The code of every preset, and of scenes with every field set, after each has been stored and read back. */
export function codeOfEverything() {
  const asset = { id: 'a', name: 'a.png', blob: new Blob(), width: 4, height: 3 };
  const full = Array.from({ length: 6 }, (_, turn) => {
    const layers = KIND_NAMES.map((kind) => {
      const layer = {
        ...createLayer(kind, {}, KINDS[kind].assets ? [asset] : []),
        phoneAsset: asset,
      };
      return withEverything(layer, sectionsOf(kind), turn);
    });
    return withEverything(createScene('All', {}, layers), SCENE_SECTIONS, turn);
  });
  // A section draws a covering image as its background, and any other in the flow.
  full.push({ ...full[0], props: { ...full[0].props, base: 'section' } });

  const scenes = [...PRESETS.map(startFrom), ...full];
  return Promise.all(
    scenes.map((scene) => toJsx(fromDocument(toDocument(scene), 'It', () => 'bytes'))),
  );
}
