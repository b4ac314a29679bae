/** Waits for some work, but only until a time on the clock of `performance.now()`. The work carries on either way. */
export async function waitUntil(time: number, work: Promise<unknown> | undefined): Promise<void> {
  if (!work) return;
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise((resolve) => {
    timer = setTimeout(resolve, Math.max(0, time - performance.now()));
  });
  await Promise.race([work, timeUp]).finally(() => clearTimeout(timer));
}
