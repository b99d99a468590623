import * as v from 'valibot';
import { fieldsOf, type Field, type Sections } from '../fields/field.js';
import { KIND_NAMES, KINDS } from '../fields/kinds.js';
import { sectionsOf } from '../fields/layer-fields.js';
import { SCENE_SECTIONS } from '../fields/scene-fields.js';
import { isCssValue } from '../model/css-value.js';
import { MAX_STOPS } from '../model/keyframes.js';
import { MAX_LAYERS, MAX_NAME_LENGTH } from '../model/scene.js';

export const FORMAT = 'react-parallax-scene';
export const VERSION = 2;
export const MAX_TEXT_LENGTH = 1000;
export const MAX_NUMBER = 1e9;
export const MAX_COLORS = 12;

const number = v.pipe(v.number(), v.minValue(-MAX_NUMBER), v.maxValue(MAX_NUMBER));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const side = v.pipe(number, v.gtValue(0));
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const cssValue = v.custom<string>(isCssValue);
const length = v.union([number, cssValue]);
const list = (item: v.GenericSchema, min: number, max: number) =>
  v.pipe(v.array(item), v.minLength(min), v.maxLength(max));

function valueSchema(field: Field): v.GenericSchema {
  switch (field.type) {
    case 'number':
    case 'seed':
      return number;
    case 'length':
      return length;
    case 'vector':
      return v.union([number, v.strictObject({ x: v.optional(number), y: v.optional(number) })]);
    case 'keyframes': {
      const stop = field.takesLengths ? length : number;
      const values = list(stop, 2, MAX_STOPS);
      const at = v.optional(list(share, 2, MAX_STOPS));
      return v.union([stop, values, v.strictObject({ values, at, easing: v.optional(cssValue) })]);
    }
    case 'choice':
      return v.custom((value) => Object.values(field.options).includes(value));
    case 'switch':
      return v.boolean();
    case 'text':
      return v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
    case 'range':
      return list(share, 2, 2);
    case 'colors':
      return list(cssValue, 1, MAX_COLORS);
    case 'color':
    case 'css':
    case 'position':
      return cssValue;
  }
}

/** Only what has a field can be a prop. Nothing else in a file reaches an element or the code. */
function editableEntries(sections: Sections) {
  const propsOf = (fields: Field[]) =>
    v.strictObject(
      Object.fromEntries(fields.map((field) => [field.prop, v.optional(valueSchema(field))])),
    );
  const props = propsOf(fieldsOf(sections));
  const onScreen = v.optional(propsOf(fieldsOf(sections).filter(({ perScreen }) => perScreen)));
  return { props, start: v.optional(props), tablet: onScreen, phone: onScreen };
}

const layer = v.variant(
  'kind',
  KIND_NAMES.map((kind) => {
    const { assets } = KINDS[kind];
    const most = assets?.many ? MAX_LAYERS : Number(!!assets);
    const ids = v.pipe(v.array(name), v.minLength(Number(!!assets?.needed)), v.maxLength(most));
    return v.object({
      kind: v.literal(kind),
      name: v.optional(name),
      hidden: v.optional(v.boolean()),
      assets: v.optional(ids, []),
      phoneAsset: v.optional(name),
      ...editableEntries(sectionsOf(kind)),
    });
  }),
);

const asset = v.object({
  id: v.pipe(name, v.regex(/^[\w-]+$/)),
  name,
  // Never a type, such as HTML, that a browser would run.
  type: v.pipe(name, v.regex(/^((image|video)\/[\w.+-]+)?$/)),
  width: side,
  height: side,
});

export const documentSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  name,
  ...editableEntries(SCENE_SECTIONS),
  layers: v.pipe(v.array(layer), v.maxLength(MAX_LAYERS)),
  assets: v.optional(v.array(asset), []),
});
