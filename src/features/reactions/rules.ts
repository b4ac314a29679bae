import type { Seat } from '../../games/kit/game.ts';
import type { Match } from '../../match/rules/match.ts';
import { isBetweenStrangers, playerOf, turnToShow } from '../../match/rules/players.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';

/** All that strangers can say to each other. */
export const REACTIONS = ['goodLuck', 'haveFun', 'goodGame', 'wellPlayed', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

export interface MadeReaction {
  readonly seat: Seat;
  /** The turn that the board showed. */
  readonly turn: number;
  readonly reaction: Reaction;
}

/** Strangers can greet each other on the first turn, and take their leave at the result. */
export function reactionsOffered(match: Match): Reaction[] {
  if (!isBetweenStrangers(match)) return [];
  if (match.state === 'finished') return ['goodGame', 'wellPlayed', 'thanks'];
  return match.state === 'running' && match.turn === 1 ? ['goodLuck', 'haveFun'] : [];
}

/** A greeting stays for the turn after it, since the first may end before it is read. */
export function reactionsShown(match: Match, made: readonly MadeReaction[]): MadeReaction[] {
  const oldest = turnToShow(match) - (match.endedAt ? 0 : 1);
  return match.state === 'calledOff' ? [] : made.filter(({ turn }) => turn >= oldest);
}

/** One at each occasion, so that nobody can keep another server's board busy. */
export function makeReaction(
  match: Match,
  made: readonly MadeReaction[],
  userId: string,
  reaction: Reaction,
): MadeReaction | Refusal {
  const player = playerOf(match, userId);
  if (!player) return refuse('refusal.notPlaying');
  if (!reactionsOffered(match).includes(reaction)) return refuse('reaction.tooLate');
  const next = { seat: player.seat, turn: turnToShow(match), reaction };
  return made.some(({ seat, turn }) => seat === next.seat && turn === next.turn)
    ? refuse('reaction.onlyOne')
    : next;
}
