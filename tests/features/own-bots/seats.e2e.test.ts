import { expect, test } from 'vitest';
import { botTable } from '../../../src/features/own-bots/store/bots.ts';
import { MINUTE } from '../../../src/lib/durations.ts';
import { forgetPerson } from '../../../src/match/jobs/erasure.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { until } from '../../e2e/support/until.ts';
import { hostTournament } from '../tournament/host.ts';

const PATIENCE = 20_000;
const slow = { timeout: MINUTE };

const IDLE = 'export default (turn) => turn.legalOrders[0];';
const BROKEN = 'export default () => { throw new Error("oops"); };';
/** Counts its turns, and fails on all but the first and the third. */
const COUNTER = `export default (turn) => {
  turn.memory.count = (turn.memory.count ?? 0) + 1;
  console.log('count ' + turn.memory.count + ' after ' + turn.lastOrders.length);
  if (turn.turn !== 1 && turn.turn !== 3) throw new Error('oops');
  return turn.legalOrders[0];
};`;

function give({ store, server }, person, name, source) {
  store.servers.add(server.id);
  const bot = {
    serverId: server.id,
    userId: person.id,
    ownerName: person.user.name,
    name,
    source,
    game: 'bomber',
  };
  const saved = botTable(store).save({
    ...bot,
    uploadedAt: Date.now(),
    log: '',
    language: 'en',
    token: null,
  });
  // The ladder has nothing to do for it.
  botTable(store).update(saved, { rating: 1000 });
}

async function stay({ store }, person, id = 1) {
  const { turn } = store.matches.get(id);
  await person.command('move', { order: 'stay' });
  await until(() => store.matches.get(id).turn > turn || store.matches.get(id).endedAt, undefined, PATIENCE);
}

test('a bot keeps its version, memory and faults over a restart, and loses by its third', slow, async () => {
  const discord = await openBot();
  const { ann, bob, store } = discord;
  give(discord, ann, '**Rex** @everyone', COUNTER);
  expect((await bob.command('bot play', { name: 'Fido' })).isPrivate).toBe(true);
  const board = await bob.command('bot play', { name: '**rex** @everyone', owner: ann });
  expect(board.text).toContain('\\*\\*Rex\\*\\* \\@everyone (bot)');
  expect(board.text).toContain('unrated');
  await stay(discord, bob);
  await bob.sees('1 of 3 faults', PATIENCE);

  give(discord, ann, '**Rex** @everyone', IDLE);
  await discord.restart();
  for (const _turn of [2, 3, 4]) await stay(discord, bob);
  const result = await bob.sees('3 of 3 faults', PATIENCE);
  expect(store.matches.get(1)).toMatchObject({
    turn: 5,
    rated: false,
    players: [{ verdict: 'won' }, { memory: null }],
  });
  expect(result.buttons.map(({ label }) => label).join()).not.toMatch(/Hard|Normal|Easy/);

  expect((await bob.tap(result, 'Bot’s log')).text).not.toContain('count');
  const log = await ann.tap(result, 'Bot’s log');
  expect(log.isPrivate).toBe(true);
  const text = log.text + log.pictures.map(({ data }) => data).join();
  expect(text).toContain('count 3 after 2');
  expect(text).toContain('oops');

  expect((await bob.tap(result, 'Rematch')).text).toContain('(bot)');
  for (const _turn of [1, 2]) await stay(discord, bob, 2);
  expect(store.matches.get(2)).toMatchObject({ rated: false, players: [{}, { faults: 0 }] });

  await ann.command('bot delete', { name: '**Rex** @everyone' });
  while (!store.matches.get(2).endedAt) await stay(discord, bob, 2);
  const last = await bob.sees(
    ({ text, buttons }) => text.includes('Deleted bot') && buttons[0].label === 'Rematch',
  );
  expect((await bob.tap(last, 'Rematch')).text).toContain('no longer');
  expect(JSON.stringify(store.sql.all('SELECT * FROM players', {}))).not.toContain('Rex');
});

test('bots play each other and people in a tournament, and leave it with their owner', slow, async () => {
  const discord = await openBot();
  const { ann, bob, cat, dan, store } = discord;
  give(discord, bob, 'Rex', IDLE);
  give(discord, bob, 'Spare', IDLE);
  give(discord, cat, 'Wreck', BROKEN);
  give(discord, dan, 'Unwanted', IDLE);
  const plain = await ann.command('tournament create', { format: 'league' });
  expect(() => plain.button('Enter my bot')).toThrow();
  const { card, now, present, boardOf } = await hostTournament(discord, [ann], {
    format: 'league',
    bots: true,
  });
  expect((await ann.tap(card, 'Enter my bot')).text).toContain('no bot');
  await bob.tap(await bob.tap(await bob.tap(card, 'Enter my bot'), 'Spare'), 'Rex');
  await cat.tap(await cat.tap(card, 'Enter my bot'), 'Wreck');
  await dan.tap(await dan.tap(card, 'Enter my bot'), 'Unwanted');
  await ann.tap(await ann.select(await ann.tap(card, 'Organise'), ['Unwanted (bot)']), 'Remove');
  expect((await dan.tap(await dan.tap(card, 'Enter my bot'), 'Unwanted')).text).toContain('removed');
  await ann.sees(/Ann, Rex \(bot\), Wreck \(bot\)\n/);
  await ann.tap(card, 'Start');

  for (const id of [1, 2]) {
    await until(() => store.matches.find(id), undefined, PATIENCE);
    const there = ann.in((await boardOf(id)).channel);
    await stay(discord, there, id);
    expect(store.matches.get(id).rated).toBe(false);
    await there.resign();
  }
  await until(() => now().state === 'finished', undefined, PATIENCE);
  await ann.sees(/🏆.*Rex \(bot\)/);
  expect(now().pairings.filter(({ settledBy, matchId }) => settledBy === 'play' && !matchId)).toHaveLength(1);

  forgetPerson(store, bob.id);
  const stored = JSON.stringify(
    ['players', 'entrants'].map((table) => store.sql.all(`SELECT * FROM ${table}`, {})),
  );
  expect(stored).toContain('Wreck');
  expect(stored).not.toContain('Rex');
  expect((await ann.tap(present(), 'Details')).text).toContain('Deleted bot');
});

test('with PLAYER_BOTS=off a bot in mid-match resigns, and none can be entered', slow, async () => {
  const discord = await openBot();
  const { ann, store } = discord;
  give(discord, ann, 'Rex', IDLE);
  const card = await ann.command('tournament create', { format: 'league', bots: true });
  await ann.command('bot play', { name: 'Rex' });
  await stay(discord, ann);
  discord.settings.playerBots = false;
  await discord.restart();
  while (!store.matches.get(1).endedAt) await stay(discord, ann);
  const result = await ann.sees(({ buttons }) => buttons[0]?.label === 'Rematch');
  expect(store.matches.get(1).players[0].verdict).toBe('won');
  expect((await ann.tap(result, 'Rematch')).text).toContain('no longer');
  expect((await ann.tap(card, 'Enter my bot')).text).toContain('turned off');
});
