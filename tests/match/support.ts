import { expect, onTestFinished, vi } from 'vitest';
import { openMatch } from '../../src/features/play/lobby/opening.ts';
import { FEATURES } from '../../src/features.ts';
import { expire } from '../../src/match/deadlines.ts';
import { reportBoards } from '../../src/match/follow-delivery.ts';
import { orderFrom } from '../../src/match/rules/bots.ts';
import { NO_LADDER } from '../../src/match/rules/match.ts';
import { duePlayers, turnToShow } from '../../src/match/rules/players.ts';
import { openStore } from '../../src/match/store.ts';
import { submit } from '../../src/match/submit.ts';
import { emptyDatabase } from '../empty-database.ts';

export const [ann, bob, cat, dan] = ['Ann', 'Bob', 'Cat', 'Dan'].map((name, index) => ({
  id: String(index + 1),
  name,
}));
export const PLACE = { serverId: '100', channelId: '200' };
export const LADDER = { ladderId: PLACE.serverId, game: 'bomber' };

/** Gives every order that is due, the people's too, as Easy would. */
export function playTurn(store, id) {
  const match = store.matches.get(id);
  const { turn } = match;
  const orders = duePlayers(match).map(({ seat }) => orderFrom('easy', match, seat));
  submit(store, id, { kind: 'botOrders', turn, orders });
  for (const { seat, order } of orders) {
    const { userId } = match.players[seat];
    if (userId) submit(store, id, { kind: 'order', userId, turn, order });
  }
}

/** An empty store and a clock that stands still, on Wednesday 6 January 2027, with shorthand for playing. */
export function openClub() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2027-01-06T12:00Z') });
  const store = openStore(emptyDatabase(), FEATURES);
  onTestFinished(() => {
    vi.useRealTimers();
    store.close();
  });
  const match = (id) => store.matches.get(id);

  const club = {
    store,
    match,
    request: (wishes = {}, place = {}) =>
      openMatch(store, { ...PLACE, ...place }, { game: 'bomber', host: ann, ...wishes }),

    open(wishes = {}, place = {}) {
      const opened = club.request(wishes, place);
      expect(opened).not.toHaveProperty('refusal');
      return opened.id;
    },

    duel(host = ann, opponent = bob, wishes = {}) {
      const id = club.open({ host, opponent, ...wishes });
      club.join(id, opponent);
      return id;
    },

    join: (id, person) => submit(store, id, { kind: 'join', person, isNewcomer: false, busy: [] }),
    resign: (id, person) => submit(store, id, { kind: 'resign', userId: person.id }),
    order: (id, person, order = 'stay') =>
      submit(store, id, { kind: 'order', userId: person.id, turn: match(id).turn, order }),
    playTurn: (id) => playTurn(store, id),

    board: (id, index = 0) => store.messages.of('match', id)[index],

    /** Delivers these boards of a match, or all of them. */
    show(id, boards = store.messages.of('match', id)) {
      for (const board of boards) store.messages.markShown(board, turnToShow(match(id)));
      reportBoards(store, id);
    },

    /** Delivers the board, and lets its time run out. */
    timeOut(id) {
      club.show(id);
      vi.setSystemTime(match(id).deadline);
      expire(store, id);
    },

    /** A rated duel that the loser resigns. Gives the winner's gain. */
    beat(winner, loser) {
      const id = club.duel(winner, loser);
      club.order(id, winner);
      club.order(id, loser);
      club.resign(id, loser);
      const { ratingBefore, ratingAfter } = match(id).players[0];
      return ratingAfter - ratingBefore;
    },
  };
  return club;
}

export const refusal = (key) => ({ refusal: expect.objectContaining({ key: `refusal.${key}` }) });

/** A match on the beat with open seats, in which two bots begin. */
export const crowdSpec = (place) => ({
  ...{ game: 'party', turns: 'beat', openSeats: 24, level: 'easy', ladderId: NO_LADDER, origin: 'test' },
  seats: [0, 1].map((team) => ({ team, kind: 'bot', userId: null, name: null, place })),
});
