import type { LiveMessage } from '../../../messages/live-message.ts';

/** A typed order takes this many times as long to send as a tap. */
export const TYPING_FACTOR = 10;

/**
 * Whether an order came so soon after a turn appeared on a board that its player cannot have seen it. Then it is
 * the second half of a double tap, or was meant for the turn that had just ended.
 */
export function isTooSoon(
  { shownTurn, turnShownAt }: LiveMessage,
  turn: number,
  reactionTime: number,
): boolean {
  if (reactionTime === 0 || shownTurn === null) return false;
  // A tap can arrive before Discord's word that the turn was shown.
  if (shownTurn < turn) return true;
  const elapsed = Date.now() - turnShownAt;
  return elapsed >= 0 && elapsed < reactionTime;
}
