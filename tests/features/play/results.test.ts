import { expect, test } from 'vitest';
import { contentOf } from '../../../src/discord/cards/card.ts';
import { marksOf } from '../../../src/discord/cards/marks.ts';
import { boardCard } from '../../../src/features/play/cards/board.ts';
import { recentSection } from '../../../src/features/profile/cards.ts';
import { pastMatch } from '../../../src/features/replay/cards/past-match.ts';
import { reviewCard } from '../../../src/features/replay/cards/review.ts';
import { findKeyTurns } from '../../../src/features/replay/rules/key-turns.ts';
import { FEATURES } from '../../../src/features.ts';
import { bomber3 } from '../../../src/games/bomber/index.ts';
import { createMatch } from '../../../src/match/create.ts';
import { recordOf } from '../../../src/match/record.ts';
import { draftOf } from '../../../src/match/rules/draft.ts';
import { finish } from '../../../src/match/rules/ending.ts';
import { speak } from '../../../src/text/catalogue.ts';
import { board } from '../../games/bomber/boards.ts';
import { ann, bob, cat, dan, LADDER, openClub, PLACE } from '../../match/support.ts';
import { settle } from '../ratings/support.ts';

const PEOPLE = [ann, bob, cat, dan];

/** A rated match from a drawn board, and what its players read. */
function startAt(drawn, count = 2) {
  const club = openClub();
  const { store } = club;
  const seats = PEOPLE.slice(0, count).map(({ id, name }, team) => ({
    ...{ team, kind: 'person', userId: id, name, place: PLACE },
  }));
  const terms = { ...LADDER, level: 'normal', pace: 'live', origin: 'command', noShow: 'callOff', seats };
  const match = createMatch(store, {
    ...terms,
    start: bomber3.print(board(`bomber rules=3 lastTurn=5 / ${drawn}`)),
  });
  const { id } = match;
  const say = speak('en', marksOf(match));
  const shown = { store, features: FEATURES, board: club.board(id), say, options: { picture: 'kept' } };
  return {
    play(...turns) {
      for (const turn of turns)
        for (const [seat, order] of turn.split(', ').entries()) club.order(id, PEOPLE[seat], order);
    },
    resign: (person) => club.resign(id, person),
    abandon() {
      while (!club.match(id).endedAt) club.timeOut(id);
    },
    result: () => contentOf(boardCard({ ...shown, match: club.match(id) })),
    review() {
      const past = pastMatch(club.match(id), recordOf(store, club.match(id)));
      return contentOf(reviewCard(past, findKeyTurns(past.record), 0, say));
    },
  };
}

test('where nobody wins because everyone ran out of time, no rating moves', () => {
  const { play, abandon, result } = startAt('A . . B');
  play('stay, stay');
  abandon();
  expect(result()).toMatch(/Nobody wins.* · unrated/);
  expect(result()).not.toContain('→');
});

test('whoever was ahead when everyone ran out of time has not won on time', () => {
  const { play, abandon, result } = startAt('A . . B / A: score=1');
  play('stay, stay');
  abandon();
  expect(result()).toContain('**Ann** was ahead when everyone still playing ran out of time');
});

test('a draw by running out of time does not undo the loss of someone who left before', () => {
  const { play, resign, abandon, result } = startAt('A . B . C', 3);
  play('stay, stay, stay');
  resign(cat);
  abandon();
  expect(result()).toMatch(/A draw: everyone still playing ran out of time[\s\S]*Cat.*\(−\d+\)/);
});

test.each([
  ['score=4', '**Ann** wins on points after a double knockout on turn 1'],
  ['score=3', 'A draw: a double knockout on turn 1'],
])('a double knockout is told as one, with %s', (score, told) => {
  const { play, result, review } = startAt(`A b1 B / A: hearts=1 ${score} / B: hearts=1`);
  play('stay, stay');
  expect(result()).toContain(told);
  expect(review()).toContain('⭐ Turn 1');
});

test('when the leader of four resigns, the result says so, and that is the turning point', () => {
  const { play, resign, result, review } = startAt('A . B . C . D / A: score=3 / B: score=1', 4);
  const stay = 'stay, stay, stay, stay';
  play(stay, stay);
  resign(ann);
  play(stay, stay, stay);
  expect(result()).toMatch(/\*\*Bob\*\* wins[\s\S]*Ann resigned after turn 2\./);
  expect(review()).toContain('⭐ Turn 2: A resigned, which left B in the lead');
  expect(result() + review()).not.toMatch(/took the lead|led from/);
});

test.each([
  ['resigned from a winning team', [1, 2, 1, 2], { teams: true, deserters: [0] }, '· left their team ·'],
  ['came second of four', [2, 1, 3, 4], {}, '· lost to Bob ·'],
  ['shared first place', [1, 3, 1, 4], {}, '· drew with Cat ·'],
])('the profile of someone who %s names only whom it should', (_, ranks, options, told) => {
  const { store } = openClub();
  settle(store, PEOPLE, ranks, options);
  const view = {
    store,
    ...LADDER,
    serverId: PLACE.serverId,
    userId: ann.id,
    say: speak('en'),
    mayTellOf: () => true,
  };
  expect(recentSection(view).join()).toContain(told);
});

test('whoever walked out first has no share in a win, even if their team-mate left later', () => {
  const { store } = openClub();
  const { id } = createMatch(store, {
    ...{ ...LADDER, level: 'normal', pace: 'live', origin: 'command', noShow: 'callOff' },
    seats: PEOPLE.map(({ id, name }, seat) => ({
      team: seat % 2,
      kind: 'person',
      userId: id,
      name,
      place: PLACE,
    })),
  });
  const draft = draftOf(store.matches.get(id), 0);
  const { match } = draft;
  for (const player of match.players) player.resignedTurn = player.seat === 0 ? 2 : 9;
  finish(draft, { ranks: [1, 2, 1, 2], reason: 'points' });
  expect(match.players.map(({ verdict }) => verdict)).toEqual(['lost', 'lost', 'won', 'lost']);
});
