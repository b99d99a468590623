import { applies, fieldsOf, type Sections } from '../fields/field.js';
import { withoutDefaults } from '../fields/defaults.js';
import { SCREENS, type Editable, type Props, type Screen } from '../model/scene.js';

/** An element, as data. The preview renders the same tree that the code is written from. */
export class Tag {
  constructor(
    readonly name: string,
    readonly props: Props = {},
    readonly children: (Tag | string)[] = [],
    /** The layer that it stands for. */
    readonly layerId?: number,
  ) {}
}

/** A value that the code works out: what the preview shows, how it is written, and what that imports. */
export class Computed {
  constructor(
    readonly value: unknown,
    readonly code: string,
    readonly imports: string[],
  ) {}
}

/** `{ 'pan.x': 1 }` becomes `{ pan: { x: 1 } }`. */
function nested(props: Props): Props {
  const result: Props = {};
  for (const [name, value] of Object.entries(props)) {
    const [outer, inner] = name.split('.') as [string, string?];
    result[outer] = inner ? { ...(result[outer] as Props), [inner]: value } : value;
  }
  return result;
}

/** The props to write: those that apply and are not defaults, and the screens' as `breakpoints`. */
export function writtenProps(owner: Editable, sections: Sections, defaults: Props, scene: Props) {
  const fields = fieldsOf(sections);
  function applying(props: Props): Props {
    const own = { ...defaults, ...owner.props, ...props };
    const names = fields.filter((field) => applies(field, own, scene)).map(({ prop }) => prop);
    return Object.fromEntries(Object.entries(props).filter(([name]) => names.includes(name)));
  }
  const breakpoints = Object.entries(SCREENS)
    .map(([screen, query]) => [query, applying(owner[screen as Screen] ?? {})] as const)
    .filter(([, props]) => Object.keys(props).length);
  return {
    ...nested(withoutDefaults(applying(owner.props), defaults)),
    ...(breakpoints.length > 0 && { breakpoints: Object.fromEntries(breakpoints) }),
  } as Props;
}
