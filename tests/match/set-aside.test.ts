import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openMatch } from '../../src/features/play/lobby/opening.ts';
import { FEATURES } from '../../src/features.ts';
import { forgetPerson } from '../../src/match/jobs/erasure.ts';
import { openStore } from '../../src/match/store.ts';
import { submit } from '../../src/match/submit.ts';
import { watchForBrokenMatches } from '../../src/match/upkeep/set-aside.ts';
import { temporaryFolder } from '../temporary-folder.ts';
import { ann, PLACE, playTurn, refusal } from './support.ts';

function open() {
  const path = join(temporaryFolder(), 'a.db');
  const store = openStore(path, FEATURES);
  const file = new Database(path);
  onTestFinished(() => [store, file].forEach((each) => void each.close()));
  const logged = [];
  const setAside = watchForBrokenMatches(store, { error: (fields) => logged.push(fields) });
  const play = (game = 'bomber') => {
    const { id } = openMatch(store, PLACE, { game, host: ann });
    playTurn(store, id);
    return id;
  };
  /** As if it had happened while the bot was down. */
  const damage = (sql, id) => {
    file.prepare(sql).run(id);
    file.prepare('UPDATE matches SET version = 0 WHERE id = ?').run(id);
  };
  return { store, file, logged, setAside, play, damage };
}

test.each(['bomber', 'tanks'])('whatever is wrong with a %s match, it alone is set aside', (game) => {
  const { store, file, logged, setAside, play, damage } = open();
  const sound = play(game);
  for (const sql of [
    "UPDATE matches SET position = 'rubbish' WHERE id = ?",
    "UPDATE matches SET position = '' WHERE id = ?",
    'UPDATE matches SET position = substr(position, 1, 25) WHERE id = ?',
    "UPDATE matches SET previousPosition = '{' WHERE id = ?",
    "UPDATE matches SET variant = 'fairy' WHERE id = ?",
    "UPDATE orders SET text = 'rubbish' WHERE matchId = ?",
    'UPDATE matches SET rulesVersion = 99 WHERE id = ?',
    "UPDATE matches SET game = 'chess' WHERE id = ?",
    "UPDATE matches SET level = 'godlike' WHERE id = ?",
    "UPDATE matches SET pace = 'glacial' WHERE id = ?",
    "UPDATE matches SET state = 'lost' WHERE id = ?",
    'DELETE FROM players WHERE matchId = ? AND seat = 1',
  ]) {
    const id = play(game);
    damage(sql, id);
    const position = file.prepare('SELECT position FROM matches WHERE id = ?').pluck();
    const before = position.get(id);
    expect(
      store.matches.openFor(ann.id).map(({ id }) => id),
      sql,
    ).toEqual([sound]);
    setAside();
    expect(store.matches.find(id)).toBeUndefined();
    setAside();
    expect(store.matches.openIdsIn(PLACE.serverId)).toEqual([sound]);
    expect(logged.splice(0).map(({ matchId }) => matchId)).toEqual([id]);
    expect(position.get(id)).toBe(before);
  }
  forgetPerson(store, ann.id);
  expect(file.prepare('SELECT count(*) FROM matches').pluck().get()).toBe(0);
});

test('a finished match that cannot be read keeps its stored result', () => {
  const { store, file, setAside, play, damage } = open();
  const id = play();
  submit(store, id, { kind: 'resign', userId: ann.id });
  damage("UPDATE matches SET position = 'rubbish' WHERE id = ?", id);
  expect(store.matches.find(id)).toBeUndefined();
  setAside();
  expect(file.prepare('SELECT state, verdict FROM matches, players WHERE seat = 0').get()).toEqual({
    state: 'finished',
    verdict: 'lost',
  });
});

test('a match whose turn cannot be played ends unrated', () => {
  const { store, file, setAside, play, damage } = open();
  const id = play();
  damage("INSERT INTO orders VALUES (?, 2, 1, 'rubbish', 'bot')", id);
  const order = store.matches.get(id).rules.safeOrder(store.matches.get(id).view, 0);
  expect(submit(store, id, { kind: 'order', userId: ann.id, turn: 2, order })).toMatchObject(
    refusal('setAside'),
  );
  setAside();
  expect(file.prepare('SELECT state, rated FROM matches').get()).toEqual({ state: 'calledOff', rated: 0 });
});

test.each(['{', 'null'])('a JSON column that holds %s gives its default, with one log line', (text) => {
  const { store, file, logged, play } = open();
  play();
  file.prepare('UPDATE servers SET allowedChannels = ?').run(text);
  for (const _ of [1, 2]) expect(store.servers.get(PLACE.serverId).allowedChannels).toEqual([]);
  expect(logged.map(({ column }) => column)).toEqual(['servers.allowedChannels']);
});
