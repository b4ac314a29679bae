import type { Command } from 'commander';

/** A fault in the command line, told to the user as it stands. */
export class UsageError extends Error {}

/** Ends the command with one line, and no stack, if the command line or a file that it names is at fault. */
export async function tellingFaults(command: Command, run: () => Promise<void>): Promise<void> {
  try {
    await run();
  } catch (error) {
    const isUsersFault = error instanceof UsageError || (error instanceof Error && 'syscall' in error);
    if (!isUsersFault) throw error;
    command.error(`error: ${error.message}`);
  }
}
