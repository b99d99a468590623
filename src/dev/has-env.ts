function canReadEnv(): boolean {
  try {
    return process.env.NODE_ENV !== '';
  } catch {
    return false;
  }
}

/** Whether `process.env.NODE_ENV` can be read, or has been replaced. See `vite.config.ts`. */
export const hasEnv = /* @__PURE__ */ canReadEnv();
