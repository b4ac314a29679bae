import type { Shards } from '../../db/shards.ts';
import { SECOND } from '../../lib/durations.ts';
import { duePeople, isSolo } from '../../match/rules/players.ts';
import { timeAllowed, timeLeftIn } from '../../match/rules/time-control.ts';
import type { Store } from '../../match/store.ts';
import type { Reminder } from './store.ts';

/** Whoever is at the board moves within this time, and needs no message. */
const TIME_TO_NOTICE = 20 * SECOND;

/** Takes the next reminder that is owed. Each is taken once, whether or not it can be delivered. */
export function* takeReminders(store: Store, shards: Shards): Generator<Reminder> {
  for (const reminder of store.reminders.unsent(shards)) {
    const match = store.matches.find(reminder.matchId);
    if (match?.turn !== reminder.turn || timeAllowed(match) - timeLeftIn(match) < TIME_TO_NOTICE) continue;
    store.unsyncedTransaction(() => store.reminders.markSent(reminder));
    const isDue = duePeople(loadMatch(store, match)).some(({ seat }) => seat === reminder.seat);
    if (isDue && !isSolo(match) && store.reminders.areOnFor(reminder.userId)) yield reminder;
  }
}
