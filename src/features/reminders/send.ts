import { means } from '../../discord/api/api-errors.ts';
import type { Services } from '../../discord/services.ts';
import { SECOND } from '../../lib/durations.ts';
import { boardOf } from '../../match/boards.ts';
import { duePeople, isSolo } from '../../match/rules/players.ts';
import { timeAllowed, timeLeftIn } from '../../match/rules/time-control.ts';
import { speak } from '../../text/catalogue.ts';
import { yourTurnCard } from './cards.ts';
import { reminderTable } from './store.ts';

/** Whoever is at the board moves within this time, and needs no message. */
const TIME_TO_NOTICE = 20 * SECOND;

/**
 * Tells those who have asked that it is their turn. Each reminder is tried once. Closed direct messages turn a
 * person's reminders off.
 */
export async function sendReminders({ store, shards, routes, log }: Services): Promise<void> {
  const table = reminderTable(store);
  for (const reminder of table.unsent(shards)) {
    const { userId, language, channelId, matchId, seat, turn } = reminder;
    const match = store.matches.find(matchId);
    if (match?.turn !== turn || timeAllowed(match) - timeLeftIn(match, Date.now()) < TIME_TO_NOTICE) continue;
    store.unsyncedTransaction(() => table.markSent(reminder));
    const player = duePeople(match).find((due) => due.seat === seat);
    const board = player && boardOf(store, player);
    if (!board || isSolo(match) || !table.areOnFor(userId)) continue;
    await routes.slot('spare');
    const card = yourTurnCard(match, board, speak(language));
    await routes.post(channelId, card, `turn.${matchId}.${seat}.${turn}`).catch((err) => {
      if (means(err, 'directMessagesClosed', 'forbidden', 'channelGone')) table.remove({ userId });
      else log.warn({ err, matchId }, 'A reminder was not delivered');
    });
  }
}
