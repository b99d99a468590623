import { applies, fieldsOf, type Sections } from '../fields/field.js';
import {
  isSameValue,
  propsOn,
  SCREENS,
  type Editable,
  type Props,
  type Screen,
} from '../model/scene.js';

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

/**
 * The props to write, and the screens' as `breakpoints`. One that all screens share is left out only if it
 * would do nothing on any of them: it does not apply, or it is the default.
 */
export function writtenProps(
  owner: Editable,
  sections: Sections,
  defaultsFor: (props: Props) => Props,
  scene: Props,
): Props {
  const fields = fieldsOf(sections);
  const screens = Object.keys(SCREENS) as Screen[];
  function appliesOn(screen: Screen | undefined, name: string): boolean {
    const props = propsOn(owner, screen);
    return fields.some(
      (field) => field.prop === name && applies(field, { ...defaultsFor(props), ...props }, scene),
    );
  }

  const shared = Object.entries(owner.props).filter(([name, value]) =>
    [undefined, ...screens].some(
      (screen) =>
        appliesOn(screen, name) && !isSameValue(value, defaultsFor(propsOn(owner, screen))[name]),
    ),
  );
  const breakpoints = screens.flatMap((screen) => {
    const own = Object.entries(owner[screen] ?? {}).filter(([name]) => appliesOn(screen, name));
    return own.length ? [[SCREENS[screen], Object.fromEntries(own)]] : [];
  });
  return {
    ...nested(Object.fromEntries(shared)),
    ...(breakpoints.length > 0 && { breakpoints: Object.fromEntries(breakpoints) }),
  };
}
