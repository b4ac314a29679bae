import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startStandIn } from '../../src/playground/stand-in.ts';
import { openDiscord } from '../e2e/support/discord.ts';
import { connect, openWithToyBot } from './toy-bot.ts';

test('each server goes to the client that holds its shard', async () => {
  const { login, addServer, gateway } = await openDiscord();
  for (const name of ['1', '2']) addServer(name);
  const low = await connect(login, { shards: [0, 1], shardCount: 4 });
  const high = await connect(login, { shards: [2, 3], shardCount: 4 });
  addServer('3');
  await once(high, 'channelCreate');
  expect(gateway.connectedShards.sort()).toEqual([0, 1, 2, 3]);
  expect(low.guilds.cache.map(({ name }) => name).sort()).toEqual(['1', 'Playground']);
  expect(high.guilds.cache.map(({ name }) => name).sort()).toEqual(['2', '3']);
});

test('a resume replays what was missed, after being refused at first', async () => {
  const { ann, gateway, receive, client } = await openWithToyBot();
  gateway.refusing = true;
  gateway.drop();
  const resumed = once(client, 'shardResume');
  setTimeout(() => Object.assign(gateway, { refusing: false }), 700);
  const [command] = await receive(() => ann.command('play'));
  expect(command.commandName).toBe('play');
  await resumed;
});

test('an outage is told apart from a removal', async () => {
  const { world, server, client, channel } = await openWithToyBot();
  for (const [status, event] of [
    ['outage', 'guildUnavailable'],
    ['present', 'guildAvailable'],
    ['removed', 'guildDelete'],
  ]) {
    world.setServerStatus(server, status);
    await once(client, event);
  }
  await expect(channel.send('Hello')).rejects.toMatchObject({ code: 50001 });
});

test.each([
  ['a bad token', { token: 'wrong' }, 4004],
  ['a bad shard', { shard: [2, 2] }, 4010],
  ['a privileged intent', { intents: 32769 }, 4014],
])('%s closes the gateway', async (_, flaw, code) => {
  const { login } = await openDiscord();
  const socket = new WebSocket(login.apiUrl.replace('http', 'ws').replace('api', 'gateway'));
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 1, d: null }));
  expect(JSON.parse((await once(socket, 'message'))[0]).op).toBe(11);
  socket.send(JSON.stringify({ op: 2, d: { token: login.token, intents: 1, ...flaw } }));
  expect((await once(socket, 'close'))[0]).toBe(code);
});

test('a bad token fails the login', async () => {
  const { login } = await openDiscord();
  await expect(connect({ ...login, token: 'wrong' })).rejects.toMatchObject({ code: 'TokenInvalid' });
  expect((await fetch(`${login.apiUrl}/v10/gateway`)).status).toBe(200);
});

test('users and channels keep their ids from one start to the next, and messages never share one', async () => {
  const start = async (now) => {
    const { world, general, close } = await startStandIn({ now: () => now });
    await close();
    return {
      fixed: [...world.users.keys(), ...world.channels.keys(), general.server.id],
      fresh: world.newId(),
    };
  };
  const [first, second] = [await start(Date.now()), await start(Date.now() + 1)];
  expect(second.fixed).toEqual(first.fixed);
  expect(BigInt(second.fresh)).toBeGreaterThan(BigInt(first.fresh));
});
