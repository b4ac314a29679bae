import { DAY, HOUR, MINUTE, SECOND } from '../durations.ts';
import type { Match, Pace } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { isSolo } from './players.ts';
import { callOff } from './result.ts';
import { duePeople, layTable } from './table.ts';
import { advance, resignPlayers } from './turn.ts';

const TIMES: Record<Pace, { turn: number; firstTurn: number; gathering: number }> = {
  live: { turn: 30 * SECOND, firstTurn: 90 * SECOND, gathering: 10 * MINUTE },
  relaxed: { turn: 5 * MINUTE, firstTurn: 15 * MINUTE, gathering: HOUR },
  daily: { turn: DAY, firstTurn: 2 * DAY, gathering: 2 * DAY },
};
const SOLO_SILENCE = DAY;
const LONGEST_PAUSE = 7 * DAY;
export const MISSES_THAT_RESIGN = 3;

/** When an open match's wait ends; or when it would, if its board were delivered now. */
export function deadlineOf(match: Match): number {
  return match.deadline ?? Date.now() + timeAllowed(match);
}

function timeAllowed(match: Match): number {
  const times = TIMES[match.pace];
  if (match.state === 'gathering') return times.gathering;
  if (isSolo(match)) return SOLO_SILENCE;
  return match.turn === 1 ? times.firstTurn : times.turn;
}

/** Starts the clock once the board of its turn has been delivered, so a late board costs nobody time. */
export function startClock(store: Store, shown: Match): void {
  const match = store.matches.find(shown.id);
  if (
    match?.deadline === null &&
    !match.endedAt &&
    match.state === shown.state &&
    match.turn === shown.turn
  ) {
    store.matches.setDeadline(match.id, deadlineOf(match));
  }
}

/** Stops the clock while the board cannot be shown. */
export function pause(store: Store, matchId: number): void {
  store.transaction(() => {
    if (store.boards.get(matchId).paused) return;
    store.boards.setPaused(matchId, true);
    if (!store.matches.get(matchId).endedAt) store.matches.setDeadline(matchId, Date.now() + LONGEST_PAUSE);
  });
}

/** Has a paused match's board shown again, which gives its turn a fresh clock. */
export function unpause(store: Store, matchId: number): void {
  if (!store.boards.get(matchId).paused) return;
  store.transaction(() => {
    store.boards.setPaused(matchId, false);
    store.boards.revise(matchId, 'picture');
    store.matches.setDeadline(matchId, null);
  });
}

/** Does what a match's deadline calls for, unless an order got there first. */
export function expire(store: Store, matchId: number): void {
  store.transaction(() => {
    const match = store.matches.find(matchId);
    if (!match || match.deadline === null || match.deadline > Date.now()) return;
    if (store.boards.get(matchId).paused) return callOff(store, match, 'unreachable');
    if (match.state === 'gathering') return callOff(store, match, 'expired');

    const table = layTable(store, match);
    const late = duePeople(table);
    for (const player of late) player.missedTurns++;
    const gone = late.filter(
      ({ missedTurns }) => missedTurns >= MISSES_THAT_RESIGN || isSolo(match) || match.turn === 1,
    );
    for (const { seat } of late.filter((player) => !gone.includes(player))) {
      store.orders.put(match, seat, table.game.safeOrder(table.view, seat), 'clock');
    }
    match.deadline = null;
    if (gone.length > 0) resignPlayers(store, table, gone);
    else advance(store, match);
  });
}
