import type { ArgsEnhancer, ArgTypesEnhancer, StrictInputType } from 'storybook/internal/csf';

/** The Default column as a value, where it is a number, a boolean or a string. */
function defaultOf({ table }: StrictInputType): unknown {
  const summary = table?.defaultValue?.summary?.replace('−', '-') ?? '';
  return /^(-?\d+(\.\d+)?|true|false|"[^"]*")$/.test(summary) ? JSON.parse(summary) : undefined;
}

function withStart(row: StrictInputType): StrictInputType {
  const control = typeof row.control === 'object' ? row.control : {};
  if (control.disable) return row;
  const start = defaultOf(row);
  if (control.type === 'range') {
    if (typeof start === 'number') return { ...row, start };
    // A slider cannot show that it has no value, and a field can.
    return { ...row, control: { ...control, type: 'number' } };
  }
  const isChoice = row.options ? row.options.includes(start) : row.type?.name === 'enum';
  return isChoice || typeof start === 'boolean' ? { ...row, start } : row;
}

/** Gives each control that the story does not set a `start`: its prop's default. */
export const findStarts: ArgTypesEnhancer = ({ argTypes, initialArgs }) =>
  Object.fromEntries(
    Object.entries(argTypes).map(([name, row]) => [
      name,
      initialArgs[name] === undefined ? withStart(row) : row,
    ]),
  );
findStarts.secondPass = true;

/** Opens the controls on their starts. `givenArgs` takes them out again. */
export const openOnStarts: ArgsEnhancer = ({ argTypes, initialArgs }) =>
  Object.fromEntries(
    Object.entries(argTypes)
      .filter(([name, { start }]) => start !== undefined && initialArgs[name] === undefined)
      .map(([name, { start }]) => [name, start]),
  );
