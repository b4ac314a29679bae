import { type Refusal, refuse } from '../../text/refusal.ts';
import type { InteractionContext } from '../context.ts';

const peopleWaiting = new Set<string>();

/**
 * Defers the answer while a worker makes something. Each person has one such job at a time, so that nobody fills
 * a worker's queue alone.
 */
export async function slowAnswer<Made>(
  context: InteractionContext,
  make: () => Promise<Made>,
  { inPlace = true } = {},
): Promise<Made | Refusal> {
  const { id } = context.person;
  if (peopleWaiting.has(id)) return refuse('refusal.oneAtATime');
  peopleWaiting.add(id);
  try {
    // First, so that nothing is made or paid for which could never be shown.
    await context.defer({ inPlace });
    return await make();
  } finally {
    peopleWaiting.delete(id);
  }
}
