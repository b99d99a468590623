// Preloaded into the apps' tools: `next dev` would ask the internet for Next.js's newest version.
const { fetch } = globalThis;
globalThis.fetch = (resource, options) =>
  /^https?:\/\/(?!localhost|127\.0\.0\.1)/.test(resource.url ?? resource)
    ? Promise.reject(new Error('The tests stay on this machine.'))
    : fetch(resource, options);
