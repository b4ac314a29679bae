import type { Order } from '../../../games/game.ts';
import { showChange } from '../../../match/boards.ts';
import { questionFor, type Think } from '../../../match/rules/bots.ts';
import type { Seated } from '../../../match/rules/players.ts';
import { findSeat, isSolo } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import type { Phrase } from '../../../text/phrase.ts';
import { isRefusal, type Refusal, refuse } from '../../../text/refusal.ts';

/** The person's seat, if they may have a hint in it. */
export function seatForHint(store: Store, matchId: number, userId: string): Seated | Refusal {
  const seated = findSeat(store, store.matches.get(matchId), userId);
  if (isRefusal(seated) || isSolo(seated.match)) return seated;
  return refuse(
    seated.match.origin === 'tournament' ? 'tournament.refusal.hint' : 'refusal.hintAgainstPeople',
  );
}

/**
 * What Expert would play, and why. From then on a win in the match is unrated, but a loss still counts.
 * A hint that fails, or comes after its turn, costs nothing.
 */
export async function takeHint(
  store: Store,
  think: Think,
  seated: Seated,
): Promise<{ order: Order; reason: Phrase } | Refusal> {
  const { game, view, player } = seated;
  const order = await think(questionFor(seated, player.seat, 'expert'));
  return store.transaction(() => {
    const match = store.matches.find(seated.match.id);
    if (match?.state !== 'running' || match.turn !== seated.match.turn) return refuse('hint.tooLate');
    if (!match.hinted) {
      store.matches.save({ ...match, hinted: true });
      showChange(store, match.id, 'words');
    }
    return { order, reason: game.explainOrder(view, player.seat, order) };
  });
}
