import { expect, test } from 'vitest';
import { marksOf } from '../../../../src/discord/cards/marks.ts';
import { joinMatch as join, startEarly } from '../../../../src/features/play/lobby/joining.ts';
import { openRematch, pendingRematch } from '../../../../src/features/play/lobby/opening.ts';
import { planSeats } from '../../../../src/features/play/rules/seating.ts';
import { createMatch } from '../../../../src/match/create.ts';
import { OPEN_MATCHES_PER_PERSON, OPEN_MATCHES_PER_SERVER } from '../../../../src/match/limits.ts';
import { submit } from '../../../../src/match/submit.ts';
import { ann, bob, cat, dan, openClub, PLACE, refusal } from '../../../match/support.ts';

const leave = (store, id, userId) => submit(store, id, { kind: 'leave', userId });
const kinds = (seats) => seats.map(({ kind, team }) => `${kind}${team}`).join(' ');

test.each([
  [{}, 'person0 bot1'],
  [{ bots: 2 }, 'person0 bot1 bot2 bot3'],
  [{ teams: true }, 'person0 bot1 bot0 bot1'],
  [{ opponent: bob }, 'person0 invited1'],
  [{ opponent: bob, teams: true }, 'person0 invited1 bot0 bot1'],
  [{ humans: 2, teams: true }, 'person0 bot1 empty0 bot1'],
  [{ humans: 3 }, 'person0 empty1 empty2 bot3'],
])('%j is seated as %s', (wishes, seats) => {
  expect(kinds(planSeats({ game: 'bomber', host: ann, ...wishes }))).toBe(seats);
});

test.each([
  [{ opponent: ann }, 'challengeSelf'],
  [{ opponent: bob, humans: 4 }, 'opponentAndHumans'],
  [{ bots: 0 }, 'nobodyToPlay'],
  [{ humans: 3, bots: 0 }, 'needsBots'],
  [{ opponent: bob, teams: true, bots: 0 }, 'needsBots'],
  [{ humans: 3, bots: 2 }, 'tooManyPlayers'],
  [{ game: 'tanks', bots: 3 }, 'tooManyPlayers'],
  [{ game: 'tanks', teams: true }, 'noTeams'],
])('%j is refused: %s', (wishes, key) => {
  expect(planSeats({ game: 'bomber', host: ann, ...wishes })).toEqual(refusal(key));
});

test('only the one challenged can accept, and either can call it off', () => {
  const { store, open } = openClub();
  const id = open({ opponent: bob });
  expect(join(store, id, cat)).toEqual(refusal('notInvited'));
  expect(join(store, id, ann)).toEqual(refusal('alreadyIn'));
  expect(join(store, id, bob).state).toBe('running');
  expect(leave(store, id, bob.id)).toEqual(refusal('alreadyStarted'));

  expect(leave(store, open({ opponent: bob }), bob.id).callOffReason).toBe('declined');
  expect(leave(store, open({ opponent: bob }), ann.id).callOffReason).toBe('withdrawn');
});

test('an unanswered challenge expires', () => {
  const { store, open, timeOut, match } = openClub();
  const id = open({ opponent: bob });
  timeOut(id);
  expect(match(id).callOffReason).toBe('expired');
  expect(join(store, id, bob)).toEqual(refusal('over'));
});

test('a lobby outlives its host, and starts early with bots in the empty seats', () => {
  const { store, open } = openClub();
  const id = open({ humans: 4 });
  join(store, id, bob);
  join(store, id, cat);
  expect(startEarly(store, id, bob.id)).toEqual(refusal('notHost'));
  leave(store, id, ann.id);
  const started = startEarly(store, id, bob.id);
  expect([started.state, kinds(started.players)]).toEqual(['running', 'bot0 person1 person2 bot3']);
});

test('whoever takes the seat that a host has left is not the host', () => {
  const { store, open } = openClub();
  const id = open({ humans: 4, teams: true });
  join(store, id, bob);
  leave(store, id, ann.id);
  expect(join(store, id, cat).players[0].name).toBe('Cat');
  expect(startEarly(store, id, cat.id)).toEqual(refusal('notHost'));
  expect(startEarly(store, id, bob.id).state).toBe('running');
});

test('a lobby of teams fills its host’s team first, and starts when it is full', () => {
  const { store, open, match } = openClub();
  const id = open({ humans: 4, teams: true });
  for (const person of [bob, cat, dan]) join(store, id, person);
  expect(match(id).state).toBe('running');
  expect(match(id).players.map(({ name, team }) => name + team)).toEqual(['Ann0', 'Cat1', 'Bob0', 'Dan1']);
});

test('being challenged uses up none of a person’s matches', () => {
  const { store, open, request } = openClub();
  const challenges = Array.from({ length: OPEN_MATCHES_PER_PERSON }, () => open({ opponent: bob }));
  expect(request()).toEqual(refusal('personLimit'));
  for (const _ of challenges) open({ host: bob });
  expect(join(store, challenges[0], bob)).toEqual(refusal('personLimit'));
  expect(request({}, { serverId: '101' }).state).toBe('running');
});

test('a server has only so many open matches', () => {
  const { store, open, request } = openClub();
  const seats = planSeats({ game: 'tanks', host: cat }).map((seat) => ({ ...seat, place: PLACE }));
  const terms = { game: 'tanks', level: 'easy', pace: 'live', origin: 'command', noShow: 'callOff' };
  store.transaction(() => {
    for (let count = 1; count < OPEN_MATCHES_PER_SERVER; count++)
      createMatch(store, { ...terms, ladderId: PLACE.serverId, seats });
  });
  open({ host: bob });
  expect(request()).toEqual(refusal('serverLimit'));
});

test('a rematch keeps the game and the company, and invites the others', () => {
  const { store, duel, match, resign } = openClub();
  const id = duel(ann, bob, { game: 'bubbles', teams: true, level: 'hard', pace: 'daily' });
  resign(id, ann);
  expect(openRematch(store, PLACE, match(id), cat)).toEqual(refusal('notPlaying'));
  const rematch = openRematch(store, PLACE, match(id), bob);
  expect(rematch).toMatchObject({ game: 'bubbles', level: 'hard', pace: 'daily', state: 'gathering' });
  expect(kinds(rematch.players)).toBe('invited0 person1 bot0 bot1');
  expect(rematch.seed).not.toBe(match(id).seed);
  expect(pendingRematch(store, match(id)).id).toBe(rematch.id);
});

test('a first match is against Easy and teaches; later ones are against Normal', () => {
  const { open, beat, match } = openClub();
  expect(match(open())).toMatchObject({ level: 'easy', teaches: true });
  beat(ann, bob);
  expect(match(open())).toMatchObject({ level: 'normal', teaches: false });
  expect(match(open({ game: 'tanks' })).teaches).toBe(true);
});

test.each([
  [['Ann', 'anna'], 'ANOR'],
  [['𝓗elen', 'Émile'], 'HENO'],
  [['泡泡', '🙂'], 'PQNO'],
])('%j and two Normal bots are marked %s', ([first, second], marks) => {
  const { duel, match } = openClub();
  const id = duel({ id: '1', name: first }, { id: '2', name: second }, { bots: 2, level: 'normal' });
  expect(marksOf(match(id)).join('')).toBe(marks);
});
