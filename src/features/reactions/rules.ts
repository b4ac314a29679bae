import { archiveThreadsSoon, showChange } from '../../match/boards.ts';
import type { Match } from '../../match/rules/match.ts';
import { isBetweenStrangers, playerOf, turnToShow } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import type { Reaction, ShownReaction } from './store.ts';

/** Strangers can greet each other on the first turn, and take their leave at the result. */
export function reactionsOffered(match: Match): Reaction[] {
  if (!isBetweenStrangers(match)) return [];
  if (match.state === 'finished') return ['goodGame', 'wellPlayed', 'thanks'];
  return match.state === 'running' && match.turn === 1 ? ['goodLuck', 'haveFun'] : [];
}

/** A greeting stays for the turn after it, since the first may end before it is read. */
export function reactionsShown(store: Store, match: Match): ShownReaction[] {
  const oldest = turnToShow(match) - (match.endedAt ? 0 : 1);
  if (!isBetweenStrangers(match) || match.state === 'calledOff') return [];
  return store.reactions.of(match.id).filter(({ stage }) => stage >= oldest);
}

/** One at each occasion, so that nobody can keep another server's board busy. */
export function react(store: Store, match: Match, userId: string, reaction: Reaction): Refusal | undefined {
  const player = playerOf(match, userId);
  if (!player) return refuse('refusal.notPlaying');
  const made = { seat: player.seat, stage: turnToShow(match), reaction };
  if (!reactionsOffered(match).includes(reaction)) return refuse('reaction.tooLate');
  if (store.reactions.of(match.id).some(({ seat, stage }) => seat === made.seat && stage === made.stage))
    return refuse('reaction.onlyOne');
  store.unsyncedTransaction(() => {
    store.reactions.put(match.id, made);
    showChange(store, match.id, 'words');
    if (match.endedAt) archiveThreadsSoon(store, match.id);
  });
  return undefined;
}
