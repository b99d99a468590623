export async function afterFrames(view: Window, count: number): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(view.requestAnimationFrame);
}
