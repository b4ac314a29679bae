import { targetOf } from '../../../discord/command-target.ts';
import type { InteractionContext } from '../../../discord/context.ts';
import { type Refusal, refuse } from '../../../text/refusal.ts';

/** Why a typed command has no match to act on. Someone with the puzzle in front of them is playing all the same. */
export function whyNoMatch({ store, origin }: InteractionContext): Refusal {
  const front = targetOf(store, origin);
  if (front?.openSeats && !front.endedAt) return refuse('refusal.offField');
  if (!front?.isPractice) return refuse('refusal.noMatch');
  return refuse(front.endedAt ? 'refusal.tryOver' : 'refusal.notInPuzzle');
}
