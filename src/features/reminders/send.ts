import type { Shards } from '../../db/shards.ts';
import { means } from '../../discord/delivery/api-errors.ts';
import type { Services } from '../../discord/services.ts';
import { at } from '../../lib/at.ts';
import { boardOf } from '../../match/boards.ts';
import { speak } from '../../text/catalogue.ts';
import { yourTurnCard } from './cards.ts';
import { takeReminders } from './owed.ts';

/** Tells those who have asked that it is their turn. Closed direct messages turn a person's reminders off. */
export async function sendReminders({ store, routes, log }: Services, shards: Shards): Promise<void> {
  for (const { userId, language, channelId, matchId, seat, turn } of takeReminders(store, shards)) {
    const match = store.matches.get(matchId);
    const board = boardOf(store, at(match.players, seat));
    if (!board) continue;
    await routes.slot('spare');
    const card = yourTurnCard(match, board, speak(language));
    await routes.post(channelId, card, `turn.${matchId}.${seat}.${turn}`).catch((err) => {
      if (means(err, 'directMessagesClosed', 'forbidden', 'channelGone')) store.reminders.turnOff(userId);
      else log.warn({ err, matchId }, 'A reminder was not delivered');
    });
  }
}
