import { expect, test, vi } from 'vitest';
import { marksOf } from '../../../src/discord/cards/marks.ts';
import { matchTitle } from '../../../src/discord/cards/title.ts';
import { openRematch } from '../../../src/features/play/lobby/opening.ts';
import { setOwnQueue } from '../../../src/features/queue/entries.ts';
import { queueTable } from '../../../src/features/queue/store.ts';
import { ratingTable } from '../../../src/features/ratings/index.ts';
import { FEATURES } from '../../../src/features.ts';
import { DAY } from '../../../src/lib/durations.ts';
import { forgetPerson, leaveServer, purgeServers } from '../../../src/match/jobs/erasure.ts';
import { recordOf, replay } from '../../../src/match/record.ts';
import { WORLD } from '../../../src/match/rules/match.ts';
import { openStore } from '../../../src/match/store.ts';
import { submit } from '../../../src/match/submit.ts';
import { ALIAS_WORDS, aliasPhrase } from '../../../src/text/alias.ts';
import { LANGUAGES, readTexts, speak } from '../../../src/text/catalogue.ts';
import { ann, bob } from '../../match/support.ts';
import { homeOf, openQueue, SHARDS } from './support.ts';

/** A match across two servers that Ann has won. */
async function played(queue = openQueue(), [first, second] = [ann, bob]) {
  const id = await queue.pair(first, second);
  queue.playTurn(id);
  queue.resign(id, second);
  const aliasOf = (person, language = 'en') =>
    speak(language)(aliasPhrase(queue.store.aliases.of(person.id)));
  return { ...queue, id, aliasOf };
}

test.each(LANGUAGES)('%s has as many different words for aliases as are drawn from', (language) => {
  for (const kind of ['adjective', 'animal']) {
    const words = Array.from({ length: ALIAS_WORDS }, (_, n) => readTexts(language)[`alias.${kind}.${n}`]);
    expect(new Set(words.filter(Boolean)).size).toBe(ALIAS_WORDS);
  }
});

test('an alias stays the same, and does not follow from the id alone', () => {
  const stores = [openStore(':memory:', FEATURES), openStore(':memory:', FEATURES)];
  const aliases = (store) => ['1', '2'].map((id) => store.aliases.of(id));
  expect(aliases(stores[0])).toEqual(aliases(stores[0]));
  expect(aliases(stores[0])).not.toEqual(aliases(stores[1]));
  for (const store of stores) store.close();
});

test('a name is shown only in its own server and to its owner', async () => {
  const { id, match, duel, aliasOf } = await played();
  const sides = (matchId, audience, language = 'en') =>
    matchTitle(match(matchId), speak(language, [], audience)).split(/\d ?: /)[1];
  expect(sides(id, homeOf(ann))).toBe(`Ann vs ${aliasOf(bob)}`);
  expect(sides(id, homeOf(bob), 'fr')).toContain(aliasOf(ann, 'fr'));
  expect(sides(id, { serverId: null, userId: bob.id })).toBe(`${aliasOf(ann)} vs Bob`);
  expect(sides(id, undefined), 'words with no audience').toBe(`${aliasOf(ann)} vs ${aliasOf(bob)}`);
  expect(sides(duel(), { serverId: '999', userId: ann.id }), 'a friend’s alias stays secret').toBe(
    'Ann vs Player B',
  );
});

test('the letters on the board owe nothing to the names', async () => {
  const { id, match, aliasOf } = await played(openQueue(), [{ ...ann, name: 'Xx' }, bob]);
  expect(marksOf(match(id))[0]).toBe(aliasOf(ann)[0]);
});

test('the world’s rating moves, no server’s does, and beating one stranger again pays less', async () => {
  const queue = openQueue();
  const gains = [];
  for (let round = 0; round < 3; round++) {
    const { ratingBefore, ratingAfter } = queue.match((await played(queue)).id).players[0];
    gains.push(ratingAfter - ratingBefore);
  }
  expect(gains[2]).toBeLessThan(gains[0] / 3);
  const skillOn = (ladderId) => ratingTable(queue.store).skillOf({ ladderId, game: 'bomber' }, ann.id);
  expect(skillOn(WORLD)).toBeDefined();
  expect(skillOn(homeOf(ann).serverId)).toBeUndefined();
});

test('a rematch reaches the other server, and stores no name where a card could read it', async () => {
  const { id, match, store, join, aliasOf } = await played();
  const rematch = openRematch(store, homeOf(ann), match(id), ann);
  join(rematch.id, bob);
  expect(match(rematch.id)).toMatchObject({
    state: 'running',
    ladderId: WORLD,
    players: [ann, bob].map((it) => ({
      name: aliasOf(it),
      homeName: it.name,
      serverId: homeOf(it).serverId,
    })),
  });
});

test.each([
  ['has declined one', ({ store }, offer) => submit(store, offer().id, { kind: 'leave', userId: bob.id })],
  ['is forgotten', ({ store }) => forgetPerson(store, bob.id)],
  ['has lost the bot', ({ store }) => leaveServer(store, homeOf(bob).serverId)],
  ['no longer shares a queue', ({ store }) => setOwnQueue(store, homeOf(bob).serverId, true)],
])('no rematch is offered to a stranger who %s', async (_, change) => {
  const queue = await played();
  const offer = () => openRematch(queue.store, homeOf(ann), queue.match(queue.id), ann);
  change(queue, offer);
  expect(offer().refusal.key).toBe('queue.noRematch');
});

test.each([
  ['/forget', (store) => forgetPerson(store, bob.id)],
  [
    'a server’s erasure',
    (store) => {
      leaveServer(store, homeOf(bob).serverId);
      vi.setSystemTime(Date.now() + 31 * DAY);
      for (let round = 0; round < 3; round++) purgeServers(store, SHARDS);
    },
  ],
])('%s leaves the other side’s history whole', async (_, erase) => {
  const { id, match, store } = await played();
  const before = match(id);
  erase(store);
  expect(match(id).players[0]).toMatchObject(before.players[0]);
  expect(match(id).players[1]).toMatchObject({ kind: 'forgotten', userId: null, name: null, homeName: null });
  expect(replay(recordOf(store, match(id)))).toEqual(replay(recordOf(store, before)));
  expect(store.history.recentIds(homeOf(ann).serverId, ann.id, 9)).toEqual([id]);
  expect(queueTable(store).allOf(bob.id)).toEqual([]);
});
