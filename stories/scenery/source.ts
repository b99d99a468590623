/** An element as JSX, with one prop to a line. */
export function jsx(name: string, props: object, children: string[] = []): string {
  const attributes = Object.entries(props)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      if (value === true) return key;
      return typeof value === 'string' ? `${key}="${value}"` : `${key}={${JSON.stringify(value)}}`;
    });
  const oneLine = [name, ...attributes].join(' ');
  const tag = oneLine.length < 70 ? oneLine : `${name}\n${indent(attributes)}\n`;
  return children.length ? `<${tag}>\n${indent(children)}\n</${name}>` : `<${tag} />`;
}

function indent(blocks: string[]): string {
  return blocks.join('\n').replace(/^/gm, '  ');
}

/** A module that can be pasted as it is: the element, and imports for the components in it. */
export function moduleOf(element: string): string {
  const used = [...new Set(element.match(/(?<=<)[A-Z]\w+/g))].sort();
  const isCore = (name: string) => /^(ParallaxScene|Clouds|SceneControls)$/.test(name);
  return [
    `import { ${used.filter(isCore).join(', ')} } from 'react-parallax-scene';`,
    `import { ${used.filter((name) => !isCore(name)).join(', ')} } from 'react-parallax-scene/scenery';`,
    '',
    `export function Hero() {\n  return (\n${indent([indent([element])])}\n  );\n}`,
  ].join('\n');
}
