/*
 * For its developer tools, React notes a stack and a task for each element and times each render. That
 * takes longer than the rendering. Its warnings need none of it. React DOM must load after this.
 */
Object.assign(console, { createTask: undefined, timeStamp: undefined });

const { __CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE: internals } = (
  await import('react')
).default;
Object.defineProperty(internals, 'recentlyCreatedOwnerStacks', { get: () => Infinity, set() {} });
