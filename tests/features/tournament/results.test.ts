import { describe, expect, test } from 'vitest';
import { contentOf } from '../../../src/discord/cards/card.ts';
import { botTable } from '../../../src/features/own-bots/index.ts';
import { weeklyFrom } from '../../../src/features/schedule/index.ts';
import { detailsCard } from '../../../src/features/tournament/cards/details.ts';
import { boardLinks } from '../../../src/features/tournament/messages.ts';
import { FORMATS } from '../../../src/features/tournament/rules/formats.ts';
import {
  cancelTournament,
  removeEntrant,
  settleByHand,
  startNow,
  withdraw,
} from '../../../src/features/tournament/running/changes.ts';
import { direct, directTournaments } from '../../../src/features/tournament/running/director.ts';
import { tournamentTable } from '../../../src/features/tournament/store/tournaments.ts';
import { HOUR } from '../../../src/lib/durations.ts';
import { forgetPerson } from '../../../src/match/jobs/erasure.ts';
import { submit } from '../../../src/match/submit.ts';
import { speak } from '../../../src/text/catalogue.ts';
import { openEvent, refused, snapshotOf } from './support.ts';

function started(...terms) {
  const event = openEvent(...terms);
  const { store, id, now, card, board } = event;
  startNow(store, id);
  const textOf = (shown) => contentOf(snapshotOf(store, shown).card({ picture: 'kept' }));
  const view = { round: 99, page: 0, shows: 'standings' };
  return {
    ...event,
    cardText: () => textOf(card()),
    boardText: (matchId) => textOf(board(matchId)),
    standings: () => contentOf(detailsCard(boardLinks(store), now(), view, '0', speak('en'))),
  };
}

describe('nobody who never moved stands on a podium', () => {
  test('not on the points of a bye, nor for want of a third', () => {
    const { store, id, tick, stayAway, cardText, champion, now } = started('swiss', 3);
    withdraw(store, id, '3');
    stayAway(1);
    tick();
    expect(now().pairings).toContainEqual(expect.objectContaining({ first: 3, settledBy: 'bye' }));
    expect(champion()).toBe(2);
    expect(cardText()).not.toMatch(/🥈|🥉/);
    expect(cardText()).toContain('ended after round 1 of 2');
  });

  test('not above someone who played and lost', () => {
    const { store, id, tick, lose, cardText } = started('swiss', 3);
    lose(2);
    for (const userId of ['2', '3']) withdraw(store, id, userId);
    tick();
    expect(cardText()).toMatch(/Champion: Player 1\*\*\n🥈 Player 2\n(?!🥉)/);
  });

  test.each(['knockout', 'swiss', 'league'])('not by being the last one left in a %s', (format) => {
    const { store, id, tick, champion, cardText } = started(format, 2);
    withdraw(store, id, '1');
    tick();
    expect(champion()).toBeUndefined();
    expect(cardText()).toContain('nobody came to play');
  });
});

test('a final that neither came to has no Champion', () => {
  const { tick, lose, timeOut, matchOf, champion, cardText } = started('knockout', 4);
  for (const number of [3, 4]) lose(number);
  tick();
  timeOut(matchOf(1));
  tick();
  expect(champion()).toBeUndefined();
  expect(cardText()).toContain('nobody who played has won it');
});

test('a bye or a walkover counts for Buchholz as an average opponent, except in what was announced without', () => {
  const entrants = [1, 2, 3, 4, 5].map((seed) => ({ seed, status: 'in' }));
  const pairings = [
    { round: 1, first: 1, second: 2, result: 'first', settledBy: 'play' },
    { round: 1, first: 3, second: 4, result: 'first', settledBy: 'walkover' },
    { round: 1, first: 5, second: null, result: 'first', settledBy: 'bye' },
  ];
  const buchholz = (hasStandIns) =>
    Object.fromEntries(
      FORMATS.swiss
        .rank({ entrants, pairings, hasStandIns })
        .map(({ seed, tieBreaks }) => [seed, tieBreaks[0]]),
    );
  expect(buchholz(true)).toMatchObject({ 1: 0, 3: 1, 5: 1 });
  expect(buchholz(false)).toMatchObject({ 1: 0, 3: 0, 5: 0 });
});

test('/forget changes only the name in a finished tournament', () => {
  const { store, tick, lose, standings } = started('swiss', 2);
  lose(2);
  tick();
  const before = standings();
  forgetPerson(store, '1');
  expect(standings()).toBe(before.replace('Player 1', 'Former player (P1)'));
});

test('two bots play their pairing', async () => {
  const { store, now } = started('league', 1, { fillTo: 4 });
  await directTournaments({ store, shards: { ids: [0], count: 1 }, log: { error: expect.unreachable } });
  expect(now().pairings.flatMap(({ settledBy }) => settledBy ?? [])).toEqual(['play']);
});

describe('a match’s board tells what becomes of its pairing', () => {
  test('by a ruling', () => {
    const { store, id, matchOf, boardText } = started('swiss', 2);
    settleByHand(store, id, 1, 0, 'second', '9');
    expect(boardText(matchOf(1))).toContain('**Player 2** wins (organiser’s ruling)');
  });

  test('by a replay, and then by the rule', () => {
    const { store, tick, matchOf, board, boardText } = started('knockout', 2);
    const ids = [1, 2].map(() => {
      const matchId = matchOf(1);
      submit(store, matchId, { kind: 'callOff', reason: 'unreachable' });
      const { revision } = board(matchId);
      tick();
      expect(board(matchId).revision).toBeGreaterThan(revision);
      return matchId;
    });
    expect(boardText(ids[0])).toContain('played again');
    expect(boardText(ids[1])).toContain('**Player 1** wins (higher seed)');
  });
});

test('an organiser gets out of their own match neither by a ruling, a removal nor by cancelling', () => {
  const { store, id, match, matchOf, playTurn } = started('swiss', 2);
  playTurn(matchOf(1));
  expect(settleByHand(store, id, 1, 0, 'first', '1')).toEqual(refused('ownMatch'));
  for (const userId of ['1', '2']) expect(removeEntrant(store, id, userId, '1')).toEqual(refused('ownMatch'));
  cancelTournament(store, id, false);
  expect(match(matchOf(1))).toMatchObject({ state: 'running', rated: true });
});

test('an organiser cannot rule on a pairing of their own bot', () => {
  const { store, id } = started('swiss', 2);
  const bot = { serverId: '100', userId: '9', ownerName: 'Ida', name: 'Rex', source: '', game: 'bomber' };
  botTable(store).save({ ...bot, uploadedAt: 0, log: '', language: 'en', token: null });
  store.sql.run(`UPDATE entrants SET kind = 'bot', userId = NULL, controller = 'own 1' WHERE seed = 1`, {});
  expect(settleByHand(store, id, 1, 0, 'first', '9')).toEqual(refused('ownMatch'));
  expect(settleByHand(store, id, 1, 0, 'first', '8')).not.toHaveProperty('refusal');
});

describe('in a channel where matches are no longer allowed', () => {
  const weekly = weeklyFrom(Date.parse('2027-01-06T13:00Z'), 'UTC');

  test('a weekly one does not start, and stops', () => {
    const { store, id, now } = openEvent('swiss', 2, {
      startsAt: Date.parse('2027-01-06T12:00Z') + HOUR,
      weekly,
    });
    direct(store, id, () => false);
    expect(now().cancelReason).toBe('wrongChannel');
    expect(tournamentTable(store).currentIdsIn(now().serverId)).toEqual([]);
  });

  test('one that is running finishes, and does not come again', () => {
    const { store, id, now, lose, champion } = started('swiss', 2, { weekly });
    lose(2);
    direct(store, id, () => false);
    expect(champion()).toBe(1);
    expect(tournamentTable(store).currentIdsIn(now().serverId)).toEqual([]);
  });
});

test('a reminder leads to its tournament even if the card is deleted afterwards', () => {
  const { store, id, tick, card } = openEvent('swiss', 2, { startsAt: Date.parse('2027-01-06T13:00Z') });
  store.messages.markPosted(card().id, '777', 0);
  tick(0.9 * HOUR);
  const reminder = snapshotOf(store, store.messages.of('tournamentReminder', id)[0]).card({});
  expect(contentOf(reminder)).not.toContain('/777');
  expect(reminder.rows.flat()).toMatchObject([{ label: 'I’m here' }, { label: 'Details' }]);
});
