import { expect, onTestFinished, vi } from 'vitest';
import { expire, startClock } from '../../src/match/deadlines.ts';
import { join } from '../../src/match/lobby.ts';
import { openMatch } from '../../src/match/opening.ts';
import { giveOrder, resign } from '../../src/match/orders.ts';
import { duePlayers, layTable } from '../../src/match/table.ts';
import { answer, questionFor } from '../../src/match/thinking.ts';
import { advance } from '../../src/match/turn.ts';
import { openStore } from '../../src/store/store.ts';

export const [ann, bob, cat, dan] = ['Ann', 'Bob', 'Cat', 'Dan'].map((name, index) => ({
  id: String(index + 1),
  name,
}));
export const VENUE = { serverId: '100', channelId: '200', locale: 'en-US', allowsThreads: false };

/** Gives every order that is due, the people's too, as Easy would. */
export function playTurn(store, id) {
  const table = layTable(store, store.matches.get(id));
  for (const { seat } of duePlayers(table)) {
    store.orders.put(table.match, seat, answer(questionFor(table, seat, 'easy')), 'bot');
  }
  advance(store, table.match);
}

/** A store in memory and a clock that stands still, on Wednesday 6 January 2027, with shorthand for playing. */
export function openClub() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2027-01-06T12:00Z') });
  const store = openStore(':memory:');
  onTestFinished(() => {
    vi.useRealTimers();
    store.close();
  });
  const match = (id) => store.matches.get(id);

  const club = {
    store,
    match,
    request: (wishes = {}, venue = {}) =>
      openMatch(store, { ...VENUE, ...venue }, { game: 'bomber', host: ann, ...wishes }),

    open(wishes = {}, venue = {}) {
      const opened = club.request(wishes, venue);
      expect(opened).not.toHaveProperty('refusal');
      return opened.id;
    },

    duel(host = ann, opponent = bob, wishes = {}) {
      const id = club.open({ host, opponent, ...wishes });
      join(store, id, opponent);
      return id;
    },

    order: (id, person, input = 'stay', more = {}) =>
      giveOrder(store, {
        matchId: id,
        turn: match(id).turn,
        userId: person.id,
        input,
        confirmed: true,
        ...more,
      }),

    playTurn: (id) => playTurn(store, id),

    /** Delivers the board, and lets its time run out. */
    timeOut(id) {
      startClock(store, match(id));
      vi.setSystemTime(match(id).deadline);
      expire(store, id);
    },

    /** A rated duel that the loser resigns. Gives the winner's gain. */
    beat(winner, loser) {
      const id = club.duel(winner, loser);
      club.order(id, winner);
      club.order(id, loser);
      resign(store, id, loser.id);
      const { ratingBefore, ratingAfter } = match(id).players[0];
      return ratingAfter - ratingBefore;
    },
  };
  return club;
}

export const refusal = (key) => ({ refusal: expect.objectContaining({ key: `refusal.${key}` }) });
