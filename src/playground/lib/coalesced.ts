/** However often the result is called in one turn of the event loop, `run` runs once, at the end of that turn. */
export function coalesced(run: () => void): () => void {
  let isPending = false;
  return () => {
    if (isPending) return;
    isPending = true;
    setImmediate(() => {
      isPending = false;
      run();
    });
  };
}
