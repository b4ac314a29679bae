import { expect, test, vi } from 'vitest';
import { createMatch } from '../../src/match/create.ts';
import { expire } from '../../src/match/deadlines.ts';
import { reportBoards } from '../../src/match/follow-delivery.ts';
import { forgetPerson } from '../../src/match/jobs/erasure.ts';
import { checkNotOnLiveClock } from '../../src/match/limits.ts';
import { recordOf, replay } from '../../src/match/record.ts';
import { Matches } from '../../src/match/sql/matches.ts';
import { submit } from '../../src/match/submit.ts';
import { Clock } from '../../src/match/upkeep/clock.ts';
import { ann, bob, cat, crowdSpec, openClub, PLACE, refusal } from './support.ts';

function openCrowd(openSeats = 24) {
  const club = openClub();
  const { store } = club;
  const { id } = store.transaction(() => createMatch(store, { ...crowdSpec(PLACE), openSeats }));
  const match = () => club.match(id);
  for (const person of [ann, bob]) club.join(id, person);
  function close() {
    vi.setSystemTime(match().deadline);
    expire(store, id);
  }
  return { ...club, id, match, close, timeLeft: () => match().deadline - Date.now() };
}

test('a turn lasts 15 s whatever its board does, and 6 s once everyone has ordered', () => {
  const { store, id, order, board, close, match, timeLeft } = openCrowd();
  store.messages.block(board(id).id, 'forbidden', 0);
  reportBoards(store, id);
  order(id, ann);
  expect(timeLeft()).toBe(15_000);
  order(id, bob);
  expire(store, id);
  expect([match().turn, timeLeft()]).toEqual([1, 6000]);
  close();
  vi.setSystemTime(Date.now() + 9000);
  for (const person of [ann, bob]) order(id, person);
  expect([match().turn, timeLeft()]).toEqual([2, 0]);
  expect(checkNotOnLiveClock(store, ann.id)).toBeUndefined();

  store.messages.markLost(board(id).id);
  reportBoards(store, id);
  expect(match().callOffReason).toBe('unreachable');
});

test('two misses after the turn of entry step out, and the same seat can be taken again while there is room', () => {
  const { store, id, join, order, close, match } = openCrowd(4);
  expect(join(id, cat)).toEqual(refusal('full'));
  const seen = [1, 2, 3].map(() => {
    order(id, bob);
    close();
    return match().status.playing[2];
  });
  expect(seen).toEqual([true, true, false]);
  expect(order(id, ann)).toEqual(refusal('offField'));
  join(id, cat);
  expect(join(id, ann)).toEqual(refusal('full'));
  submit(store, id, { kind: 'removeBot', seat: 0 });
  expect(join(id, ann).status.playing).toEqual([false, true, true, true, true]);
});

test('only a turn changes the public board, and the board of someone who has left rests', () => {
  const { store, id, join, order, resign, close } = openCrowd();
  for (const person of [ann, bob]) store.messages.add('match', id, PLACE, person.id);
  function changedBy(act) {
    const before = store.messages.of('match', id);
    act();
    const isChanged = ({ revision }, index) => revision !== before[index].revision;
    return store.messages
      .of('match', id)
      .filter(isChanged)
      .map(({ userId }) => userId);
  }
  expect(changedBy(() => order(id, ann))).toEqual([ann.id]);
  expect(changedBy(() => join(id, cat))).toEqual([]);
  expect(changedBy(() => resign(id, bob))).toEqual([bob.id]);
  expect(changedBy(close)).toEqual([null, ann.id]);
});

test('a match is read back as it was, replays from what is stored, and outlasts the erasure of its people', () => {
  const { store, id, join, order, close, match } = openCrowd();
  const { rules } = match();
  order(
    id,
    ann,
    rules.legalOrders(match().view, 2).find((each) => /^(up|down|left|right)$/.test(each)),
  );
  close();
  order(id, ann);
  for (let guest = 10; guest < 26; guest++) join(id, { id: String(guest), name: 'Guest' });
  const walks = match().lastEvents.filter(({ kind }) => kind === 'walk');
  expect(walks).not.toEqual([]);
  for (const { seat, path } of walks)
    expect(path.at(-1), 'on the grown field').toBe(match().view.players[seat].tile);
  const afresh = new Matches(store.sql, store.orders, store.aliases, { rulesOf: () => rules }).get(id);
  for (const field of ['players', 'orders', 'lastEvents', 'deadline', 'turnOpenedAt', 'openSeats'])
    expect(afresh).toMatchObject({ [field]: match()[field] });
  for (const { userId } of match().players) if (userId) forgetPerson(store, userId);
  join(id, cat);
  while (!match().endedAt) close();
  expect(match()).toMatchObject({ state: 'finished', turn: 21 });
  expect(rules.print(replay(recordOf(store, match())).at(-1).position)).toBe(rules.print(match().position));
});

test('of two turns that are due, the second closes only once the first has been shown', async () => {
  const { store, match } = openCrowd();
  const seats = [
    {
      kind: 'bot',
      userId: null,
      name: null,
      controller: 'easy',
      team: 0,
      place: store.messages.of('match', match().id)[0],
    },
  ];
  const other = createMatch(store, {
    game: 'party',
    origin: 'party',
    level: 'easy',
    turns: 'beat',
    openSeats: 24,
    ladderId: match().ladderId,
    seats,
  });
  const turns = () => [match().turn, store.matches.get(other.id).turn].sort();
  const realTime = vi.spyOn(performance, 'now').mockImplementation(() => Date.now());
  try {
    const clock = new Clock(store, 1, { isReachable: async () => true, wasTurnedAway: () => false });
    clock.connect(0);
    for (let step = 0; step <= 3; step++) {
      await clock.tick();
      if (step < 3) vi.setSystemTime(Date.now() + 5000);
    }
    const seen = [];
    await clock.tickBeats(async () => void seen.push(turns()));
    expect(seen).toEqual([
      [1, 2],
      [2, 2],
    ]);
  } finally {
    realTime.mockRestore();
  }
});

test('the beat waits for no probe, and a miss is taken back if Discord was out of reach', async () => {
  const { store, match } = openCrowd();
  let isReachable = true;
  const probe = vi.fn(async () => isReachable);
  const realTime = vi.spyOn(performance, 'now').mockImplementation(() => Date.now());
  try {
    const clock = new Clock(store, 1, { isReachable: probe, wasTurnedAway: () => false });
    clock.connect(0);
    await clock.tick();
    async function runOut() {
      for (let step = 0; step < 3; step++) {
        vi.setSystemTime(Date.now() + 5000);
        await clock.tick();
      }
      await clock.tickBeats();
    }
    await runOut();
    expect([match().turn, probe.mock.calls.length]).toEqual([2, 0]);
    await runOut();
    expect(match().players[2].missedTurns).toBe(1);
    isReachable = false;
    await runOut();
    expect(match().turn).toBe(3);
    isReachable = true;
    await clock.tick();
    expect([match().players[2].missedTurns, match().deadline - Date.now()]).toEqual([0, 15_000]);
  } finally {
    realTime.mockRestore();
  }
});
