export const MAX_SOURCE_BYTES = 64 * 1024;
/** A turn's calls and branches, the same on every machine. Ordinary code must use them up well before its second. */
export const FUEL = 1_500_000;
export const MAX_HEAP_MB = 32;
export const MAX_STACK_BYTES = 192 * 1024;
/** Of `turn.memory`, as JSON. */
export const MAX_MEMORY_BYTES = 4 * 1024;
/** In characters, for a turn. */
export const MAX_LOG_LENGTH = 2000;
export const MAX_MESSAGE_LENGTH = 300;
export const TURN_MILLISECONDS = 1000;
/** A child that is silent for this long, without using up a bot's time, is given up for dead. */
export const PATIENCE_MILLISECONDS = 120_000;
