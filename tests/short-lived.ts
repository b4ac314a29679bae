/**
 * V8's options for a process that lives for a minute or two and runs most code only briefly. With V8's own, a quarter
 * of the suite's processor time goes to the optimising compiler and the garbage collector.
 */
export const SHORT_LIVED = [
  '--max-inlined-bytecode-size-cumulative=150',
  '--no-flush-bytecode',
  '--single-threaded-gc',
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--initial-old-space-size=1024',
];
