import { Controls, Description, Primary, Stories, Title } from '@storybook/addon-docs/blocks';

/** A component's page. Its first story stays in view for as long as its controls do. */
export function DocsPage() {
  return (
    <>
      <Title />
      <Description of="meta" />
      <Description of="story" />
      <div>
        <div className="beside-controls">
          <Primary />
        </div>
        <Controls />
      </div>
      <Stories includePrimary={false} />
    </>
  );
}
