import { vi } from 'vitest';
import { leaderboardPage } from '../../../src/features/leaderboards/page.ts';
import { currentRating } from '../../../src/features/ratings/store/history.ts';
import { createMatch } from '../../../src/match/create.ts';
import { submit } from '../../../src/match/submit.ts';
import { LADDER, openClub, PLACE } from '../../match/support.ts';

export const BOT = { id: null, name: null };

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const times = (count, act) => Array.from({ length: count }, (_, index) => act(index));
export const competitor = ({ id }) => ({ ...LADDER, userId: id });
export const stranger = (number) => ({ id: String(1000 + number), name: `Player ${number}` });
export const wait = (time) => vi.setSystemTime(Date.now() + time);

/** Seats people and bots in a match that is over at once, with these ranks. Gives it as stored. */
export function settle(store, people, ranks, options = {}) {
  const { teams, deserters, hinted, place = PLACE, ...terms } = options;
  const seats = people.map(({ id, name }, seat) => ({
    team: teams ? seat % 2 : seat,
    kind: id ? 'person' : 'bot',
    userId: id,
    name,
    place,
  }));
  return store.transaction(() => {
    const { id } = createMatch(store, { ...LADDER, origin: 'command', ...terms, seats });
    const match = decide(store, id, ranks, { deserters, hinted });
    for (const board of store.messages.of('match', id)) store.messages.markLost(board.id);
    return match;
  });
}

/** Ends a running match as if its game had come to these ranks. */
export function decide(store, id, ranks, { deserters = [], hinted = false } = {}) {
  const match = store.matches.get(id);
  const players = match.players.map((it) => (deserters.includes(it.seat) ? { ...it, resignedTurn: 2 } : it));
  store.matches.save(match, { ...match, players, hinted });
  store.matches.get(id).status = { ...match.status, outcome: { ranks, reason: 'points' } };
  return submit(store, id, { kind: 'botOrders', turn: match.turn, orders: [] });
}

export const voidMatch = (store, id) => submit(store, id, { kind: 'void' });

const RANKS = { won: [1, 2], drawn: [1, 1], lost: [2, 1] };

/** A club in which results are settled without being played. Each shorthand gives the first seat's gain. */
export function openLadder(ladderId = LADDER.ladderId) {
  const club = openClub();
  const { store } = club;
  const ladder = { ...LADDER, ladderId };
  function play(people, ranks, options = {}) {
    const [{ ratingBefore, ratingAfter }] = settle(store, people, ranks, { ladderId, ...options }).players;
    return ratingAfter - ratingBefore;
  }
  const page = (period, reader, isAmongPeople = false) =>
    leaderboardPage(store, { ...ladder, period, readerId: reader?.id ?? '', isAmongPeople, page: 0 });
  return {
    ...club,
    play,
    solo: (person, level, verdict = 'won', options = {}) =>
      play([person, BOT], RANKS[verdict], { level, ...options }),
    beat: (winner, loser) => play([winner, loser], RANKS.won),
    rating: ({ id }) => currentRating(store, ladder, id),
    points: (period, person, isAmongPeople = false) => page(period, person, isAmongPeople).own?.points,
    /** A leaderboard as "1 Ann", "2 Bob". */
    table: (period, isAmongPeople = false) =>
      page(period, undefined, isAmongPeople).standings.map(({ rank, name }) => `${rank} ${name}`),
  };
}
