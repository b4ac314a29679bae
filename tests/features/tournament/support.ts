import { expect, vi } from 'vitest';
import { unsettledOf } from '../../../src/features/tournament/rules/pairings.ts';
import { enter } from '../../../src/features/tournament/running/changes.ts';
import { openTournament } from '../../../src/features/tournament/running/create.ts';
import { direct } from '../../../src/features/tournament/running/director.ts';
import { tournamentTable } from '../../../src/features/tournament/store/tournaments.ts';
import { FEATURES } from '../../../src/features.ts';
import { SECOND } from '../../../src/lib/durations.ts';
import { MISSES_THAT_RESIGN } from '../../../src/match/rules/time-control.ts';
import { submit } from '../../../src/match/submit.ts';
import { openClub, PLACE } from '../../match/support.ts';

const SHARDS = { ids: [0], count: 1 };

export const person = (number) => ({ id: String(number), name: `Player ${number}` });

/** A tournament that persons 1 to `size` have joined. Their ratings are equal, so those are their seeds. */
export function openEvent(format, size, { startsAt = null, ...terms } = {}, club = openClub()) {
  const { store } = club;
  const { serverId } = PLACE;
  const usual = {
    serverId,
    place: PLACE,
    format,
    game: 'bomber',
    pace: 'live',
    level: 'easy',
    fillTo: 0,
    weekly: null,
    title: null,
    rounds: null,
  };
  const { id } = openTournament(store, { ...usual, ...terms }, startsAt);
  for (let number = 1; number <= size; number++) enter(store, id, person(number));

  const event = {
    ...club,
    id,
    now: () => tournamentTable(store).get(id),
    card: () => store.messages.of('tournament', id)[0],
    statusOf: (number) => event.now().entrants[number - 1].status,
    pairingOf: (number) =>
      event.now().pairings.findLast(({ first, second }) => [first, second].includes(number)),
    matchOf: (number) => event.pairingOf(number).matchId,
    openMatchIds: () => unsettledOf(event.now()).flatMap(({ matchId }) => matchId ?? []),
    champion: () => tournamentTable(store).championOf(id)?.seed,

    /** Lets time pass, and has upkeep come round twice: to pair a round, and to open its matches. */
    tick(time = 10 * SECOND) {
      vi.setSystemTime(Date.now() + time);
      for (let pass = 0; pass < 2; pass++)
        for (const due of tournamentTable(store).dueIds(SHARDS, Date.now())) direct(store, due);
    },

    /** They play a turn, and resign. */
    lose(number) {
      const matchId = event.matchOf(number);
      club.playTurn(matchId);
      submit(store, matchId, { kind: 'resign', userId: String(number) });
    },

    /** Their opponent moves, and they never do. */
    stayAway(number) {
      const { first, second, matchId } = event.pairingOf(number);
      club.order(matchId, person(first === number ? second : first));
      club.timeOut(matchId);
    },

    /** Both play a turn, and then run out of time together. */
    draw(matchId) {
      club.playTurn(matchId);
      for (let miss = 0; miss < MISSES_THAT_RESIGN && !club.match(matchId).endedAt; miss++)
        club.timeOut(matchId);
    },
  };
  return event;
}

/** What a live message should show now. */
export const snapshotOf = (store, message) =>
  FEATURES.find(({ messages }) => messages?.[message.kind]).messages[message.kind](
    { store, features: FEATURES },
    message,
  );

export const refused = (key) => ({ refusal: expect.objectContaining({ key: `tournament.refusal.${key}` }) });
