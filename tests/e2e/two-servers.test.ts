// A match is not its board: it can have several, each with a place and a language of its own.

import { expect, test } from 'vitest';
import { ratingTable } from '../../src/features/ratings/index.ts';
import { createMatch } from '../../src/match/create.ts';
import { WORLD } from '../../src/match/rules/match.ts';
import { STAY } from './faults/watched.ts';
import { blankReplays } from './support/blank-replays.ts';
import { openBot } from './support/bot.ts';
import { until } from './support/until.ts';

const placeOf = ({ channel }) => ({ serverId: channel.server.id, channelId: channel.id });

/** Ann plays from an English server and Zoé from a French one, while Cat watches from a third. */
async function startAcrossServers() {
  const bot = await openBot();
  const { ann, store } = bot;
  const zoe = bot.addPerson('Zoé', {}, bot.addServer('Paris', 'fr'));
  const cat = bot.cat.in(bot.addServer('Gallery'));
  store.servers.update(zoe.channel.server.id, { locale: 'fr' });
  const seats = [ann, zoe].map((person, team) => ({
    team,
    kind: 'person',
    userId: person.id,
    name: person.user.name,
    place: placeOf(person),
  }));
  const terms = {
    game: 'bomber',
    level: 'normal',
    pace: 'live',
    ladderId: WORLD,
    origin: 'queue',
    noShow: 'callOff',
  };
  const late = bot.traffic.hold(new RegExp(`POST /channels/${zoe.channel.id}/`));
  const { id } = store.transaction(() => createMatch(store, { ...terms, seats }));
  store.messages.add('match', id, placeOf(cat));
  const match = () => store.matches.get(id);

  await until(() => match().deadlineKind === 'delivery');
  late.release();
  await until(() => match().deadlineKind === 'turn');
  async function playTurn(turn) {
    await ann.tap(await ann.sees(`Turn ${turn} of`), STAY);
    await zoe.tap(await zoe.sees(`Tour ${turn} sur`), STAY);
    await until(() => match().turn === turn + 1 && match().deadlineKind === 'turn');
  }
  await playTurn(1);
  await cat.sees('Turn 2 of');
  return { ...bot, zoe, cat, match, playTurn };
}

test('losing a board that nobody plays from costs nothing; losing a player’s is told to the other', async () => {
  const { ann, zoe, cat, world, match, playTurn } = await startAcrossServers();
  world.deleteChannel(cat.channel);
  await playTurn(2);

  world.denyBot(zoe.channel, ['AttachFiles']);
  await ann.sees('Another player’s board cannot be shown');
  await zoe.sees('Joindre des fichiers');
  world.denyBot(zoe.channel, []);
  await ann.sees(/Turn 3 ends/);
  await playTurn(3);

  world.setServerStatus(zoe.channel.server, 'removed');
  await ann.sees('Another player’s board cannot be shown');
  expect(match().deadlineKind).toBe('pause');
});

test('the world’s ladder, and the other side’s history, outlive a server’s erasure', async () => {
  blankReplays();
  const { ann, zoe, world, store, match } = await startAcrossServers();
  await zoe.resign();
  await ann.sees('by resignation');
  const { server } = zoe.channel;
  world.setServerStatus(server, 'removed');
  await until(() => store.servers.get(server.id).removedAt);
  store.servers.setRemovedAt(server.id, 1);
  await until(() => !store.servers.get(server.id).removedAt);

  expect(match().players.map(({ kind, verdict }) => `${kind} ${verdict}`)).toEqual([
    'person won',
    'forgotten lost',
  ]);
  expect(ratingTable(store).standingOf({ ladderId: WORLD, game: 'bomber', period: 'all' }, ann.id).won).toBe(
    1,
  );
  expect((await ann.command('replay')).pictures[0].type).toBe('image/gif');
});
