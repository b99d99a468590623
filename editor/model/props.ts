/** Values by the name of their field. A dot in a name, as in `pan.x`, stands for an object. */
export type Props = Record<string, unknown>;
