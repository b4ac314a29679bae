import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openMatch } from '../../src/features/play/lobby/opening.ts';
import { resign } from '../../src/features/play/orders/orders.ts';
import { startWaiting } from '../../src/features/queue/waiting.ts';
import { FEATURES } from '../../src/features.ts';
import { forgetPerson } from '../../src/match/erasure.ts';
import { openStore } from '../../src/match/store.ts';
import { PLACE, playTurn } from '../match/support.ts';
import { temporaryFolder } from '../temporary-folder.ts';

function open() {
  const path = join(temporaryFolder(), 'a.db');
  const store = openStore(path, FEATURES);
  const file = new Database(path);
  onTestFinished(() => [store, file].forEach((each) => void each.close()));
  const logged = [];
  const setAside = watchForUnreadable(store, { error: (fields) => logged.push(fields) });
  const play = (game = 'bomber') => {
    const { id } = openMatch(store, PLACE, { game, host: ann });
    playTurn(store, id);
    return id;
  };
  return { store, file, logged, setAside, play };
}

test.each(['bomber', 'tanks'])('whatever is wrong with a %s match, it alone is set aside', (game) => {
  const { store, file, logged, setAside, play } = open();
  const sound = play(game);
  for (const damage of [
    "UPDATE matches SET position = 'rubbish' WHERE id = ?",
    "UPDATE matches SET position = '' WHERE id = ?",
    'UPDATE matches SET position = substr(position, 1, 25) WHERE id = ?',
    "UPDATE matches SET previousPosition = '{' WHERE id = ?",
    "UPDATE matches SET startPosition = '{' WHERE id = ?",
    'UPDATE matches SET rulesVersion = 99 WHERE id = ?',
    "UPDATE matches SET game = 'chess' WHERE id = ?",
    "UPDATE matches SET level = 'godlike' WHERE id = ?",
    "UPDATE matches SET pace = 'glacial' WHERE id = ?",
    "UPDATE matches SET state = 'lost' WHERE id = ?",
    'DELETE FROM players WHERE matchId = ? AND seat = 1',
  ]) {
    const id = play(game);
    file.prepare(damage).run(id);
    const position = file.prepare('SELECT position FROM matches WHERE id = ?').pluck();
    const before = position.get(id);
    expect(
      store.matches.openFor(ann.id).map(({ id }) => id),
      damage,
    ).toEqual([sound]);
    expect(loadMatch(store, store.matches.get(id)).match.callOffReason).toBe('unreadable');
    setAside();
    store.matches.save(store.matches.get(id));
    setAside();
    expect(store.matches.openIdsIn(PLACE.serverId)).toEqual([sound]);
    expect(logged.splice(0).map(({ matchId }) => matchId)).toEqual([id]);
    expect(position.get(id)).toBe(before);
  }
  forgetPerson(store, ann.id);
  expect(file.prepare('SELECT count(*) FROM matches').pluck().get()).toBe(0);
});

test('a finished match that cannot be read keeps its stored result', () => {
  const { store, file, setAside, play } = open();
  const id = play();
  resign(store, id, ann.id);
  file.exec("UPDATE matches SET position = 'rubbish'");
  expect(store.matches.get(id).callOffReason).toBe('unreadable');
  setAside();
  expect(file.prepare('SELECT state, verdict FROM matches, players WHERE seat = 0').get()).toEqual({
    state: 'finished',
    verdict: 'lost',
  });
});

test.each(['{', 'null'])('a JSON column that holds %s gives its default, with one log line', (text) => {
  const { store, file, logged } = open();
  startWaiting(store, PLACE, { person: ann, game: 'bomber', pace: 'live' });
  store.puzzleAttempts.save(store.puzzleAttempts.get(ann.id, '2027-01-06'));
  const columns = ['servers.allowedChannels', 'waits.place', 'puzzleAttempts.orders'];
  for (const column of columns) file.prepare(`UPDATE ${column.replace('.', ' SET ')} = ?`).run(text);
  for (const _ of [1, 2]) {
    expect(store.servers.get(PLACE.serverId).allowedChannels).toEqual([]);
    expect(store.waits.allOf(ann.id)).toMatchObject([{ place: PLACE }]);
    expect(store.puzzleAttempts.get(ann.id, '2027-01-06').orders).toEqual([]);
  }
  expect(logged.map(({ column }) => column)).toEqual(columns);
});

test.each(['last', 'present'])(
  'an order of the %s turn that cannot be read sets its match aside',
  (which) => {
    const { store, play } = open();
    const match = store.matches.get(play());
    store.orders.put(match, 0, 'stay', 'person');
    store.matches.checker.doubtAll();
    expect(store.matches.get(match.id).state).toBe('running');
    store.orders.put({ ...match, turn: which === 'last' ? 1 : 2 }, 0, 'rubbish', 'person');
    store.matches.checker.doubtAll();
    expect(store.matches.get(match.id).callOffReason).toBe('unreadable');
  },
);
