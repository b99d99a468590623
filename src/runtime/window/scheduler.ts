/** Work for one scene or element. All jobs read before any writes, so layout runs at most once. */
export interface Job {
  read?: () => void;
  write?: () => void;
}

const due = /* @__PURE__ */ new Set<Job>();

function flush(): void {
  const jobs = [...due];
  due.clear();
  for (const job of jobs) job.read?.();
  for (const job of jobs) job.write?.();
}

/** Runs a job before the next paint, once however often it is asked for. */
export function schedule(job: Job): void {
  if (!due.size) queueMicrotask(flush);
  due.add(job);
}
