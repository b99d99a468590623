/** The composited layers that elements of the page draw into, in the browser's device pixels. */
export async function listSurfaces({ page, devtools }) {
  let layers;
  const keep = (event) => (layers = event.layers ?? layers);
  devtools.on('LayerTree.layerTreeDidChange', keep);
  await devtools.send('LayerTree.enable');
  while (!layers) await page.evaluate(() => new Promise(requestAnimationFrame));
  await devtools.send('LayerTree.disable');
  devtools.off('LayerTree.layerTreeDidChange', keep);

  const surfaces = [];
  for (const { drawsContent, backendNodeId, width, height } of layers) {
    if (!drawsContent || !backendNodeId) continue;
    const { node } = await devtools.send('DOM.describeNode', { backendNodeId });
    // The page's own surface belongs to the document, which has no attributes.
    if (node.attributes) surfaces.push({ width, height, attributes: node.attributes });
  }
  return surfaces;
}
