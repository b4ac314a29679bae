import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../../../src/bot.ts';
import { createLog } from '../../../../src/config/log.ts';
import { readSettings } from '../../../../src/config/settings.ts';
import { backUpDatabase } from '../../../../src/db/backup.ts';
import { openMatch } from '../../../../src/features/play/index.ts';
import { FEATURES } from '../../../../src/features.ts';
import { openStore } from '../../../../src/match/store.ts';
import { submit } from '../../../../src/match/submit.ts';
import { temporaryFolder } from '../../../temporary-folder.ts';
import { turnOf } from '../../playing.ts';
import { openDiscord } from '../../support/discord.ts';
import { until } from '../../support/until.ts';
import { matchIdOn, STAY } from '../watched.ts';

/** A bot whose database nothing else has open, so that it can be replaced. */
async function openRestorable() {
  const discord = await openDiscord();
  const [databasePath, copy] = [join(temporaryFolder(), 'a.db'), join(temporaryFolder(), 'copy.db')];
  const settings = {
    ...readSettings({ TAPS_PER_SECOND: '1000', DOUBLE_TAP_MS: '0' }, ''),
    ...discord.login,
    databasePath,
  };
  const start = () => startBot(settings, createLog('silent'));
  let bot = await start();
  onTestFinished(() => bot.stop());

  async function restart(whileDown = () => {}) {
    await bot.stop();
    whileDown();
    bot = await start();
  }

  function loseDisk() {
    const folder = dirname(databasePath);
    for (const file of readdirSync(folder)) rmSync(join(folder, file));
  }

  const image = temporaryFolder();
  const restore = () => copyFileSync(copy, databasePath);

  return {
    ...discord,
    databasePath,
    restart,
    loseDisk,
    /** Whether any file in the database's folder has this in it. Only for when the bot is down. */
    holds: (text) =>
      readdirSync(dirname(databasePath)).some((file) =>
        readFileSync(join(dirname(databasePath), file)).includes(text),
      ),
    backUp() {
      cpSync(dirname(databasePath), image, { recursive: true });
      backUpDatabase(databasePath, copy);
    },
    restore,
    restoreOnNewDisk() {
      loseDisk();
      restore();
    },
    /** As a machine's snapshot does, which leaves no trace of what came after it. */
    rollBack() {
      loseDisk();
      cpSync(image, dirname(databasePath), { recursive: true });
    },
  };
}

async function playTurn(person, board) {
  const turn = turnOf(board.now);
  await person.tap(board, STAY);
  await until(() => turnOf(board.now) === turn + 1);
}

test.for(['restore', 'restoreOnNewDisk', 'rollBack'])(
  'after %s, a board that is ahead catches up, and no old button acts on the new match that has its number',
  async (goBack) => {
    const host = await openRestorable();
    const { ann, bob, cat, dan } = host;
    const solo = await ann.command('play', { level: 'easy' });
    await host.restart(host.backUp);
    await playTurn(ann, solo);
    const lostLobby = await bob.command('play', { humans: 2 });
    const lostSolo = await dan.command('play', { level: 'easy' });

    await host.restart(host[goBack]);
    await until(() => turnOf(solo.now) === 1);
    const newLobby = await cat.command('play', { humans: 2 });
    const newSolo = await dan.command('play', { level: 'easy' });
    expect([newLobby, newSolo].map(matchIdOn)).toEqual([lostLobby, lostSolo].map(matchIdOn));

    expect((await bob.tap(lostLobby, /^join/)).text).toContain('no such match');
    expect((await dan.tap(lostSolo, STAY)).text).toContain('no such match');
    await until(() => [lostLobby, lostSolo].every(({ now }) => now.buttons.length === 0));
    expect(newLobby.now.text).not.toContain('Bob');
    expect(turnOf(newSolo.now)).toBe(1);
    await playTurn(dan, newSolo);
    await playTurn(ann, solo);
  },
);

test('a board that is ahead only in its words catches up, and an ordinary restart edits none', async () => {
  const host = await openRestorable();
  const lobby = await host.ann.command('play', { humans: 3 });
  const duel = await host.dan.command('play', { opponent: host.addPerson('Eve') });
  host.traffic.clearLog();
  await host.restart(host.backUp);
  for (const { id } of [lobby, duel])
    await until(() => host.traffic.requests(({ line }) => line.endsWith(`/messages/${id}`)).length > 0);
  await playTurn(host.cat, await host.cat.command('play', { level: 'easy' }));
  expect(host.traffic.requests('edit')).toEqual([]);

  await host.bob.tap(lobby, /^join/);
  await until(() => lobby.now.text.includes('Bob'));
  await host.restart(host.rollBack);
  await until(() => !lobby.now.text.includes('Bob'), undefined, 3000);
});

test('with everything lost, an old Join does not reach the new match that has its number', async () => {
  const host = await openRestorable();
  const lostLobby = await host.bob.command('play', { humans: 2 });
  await host.restart(host.loseDisk);
  expect(matchIdOn(await host.cat.command('play', { humans: 2 }))).toBe(matchIdOn(lostLobby));
  expect((await host.dan.tap(lostLobby, /^join/)).text).toContain('no such match');
});

test('whoever was erased since a backup is erased again, and nobody who came back before it', async () => {
  const host = await openRestorable();
  const [gone, back] = [host.addPerson('Xyzzy'), host.addPerson('Plugh')];
  const forget = async (person) => person.tap(await person.command('forget'), 'forget');
  await forget(back);
  await gone.command('play', { level: 'easy' });
  const solo = await back.command('play', { level: 'easy' });
  await host.restart(host.backUp);
  await forget(gone);
  await host.restart(host.restore);
  await host.restart(() => expect([gone.id, 'Xyzzy'].filter(host.holds)).toEqual([]));
  await playTurn(back, solo);

  const fresh = await gone.command('play', { level: 'easy' });
  await host.restart();
  await playTurn(gone, fresh);
});

test('a long history is gone when /forget is answered, and goes again after a restore', async () => {
  const host = await openRestorable();
  const gone = host.addPerson('Xyzzy');
  const store = () => openStore(host.databasePath, FEATURES);
  const seats = () => {
    const reader = store();
    const { length } = reader.matches.idsOf(gone.id, -1);
    reader.close();
    return length;
  };
  await host.restart(() => {
    const past = store();
    const wishes = { game: 'bomber', host: { id: gone.id, name: 'Xyzzy' }, humans: 2 };
    past.transaction(() => {
      for (let match = 0; match < 120; match++) {
        const { id } = openMatch(past, { serverId: null, channelId: '1' }, wishes);
        submit(past, id, { kind: 'join', person: { id: '2', name: 'Rival' }, isNewcomer: false, busy: [] });
        submit(past, id, { kind: 'resign', userId: gone.id });
        for (const board of past.messages.of('match', id)) past.messages.markLost(board.id);
      }
    });
    past.close();
    host.backUp();
  });
  expect(seats()).toBe(120);
  await gone.tap(await gone.command('forget'), 'forget');
  await gone.sees('You have been erased');
  expect(seats()).toBe(0);
  await host.restart(host.restore);
  await until(() => seats() === 0);
  await host.restart(() => expect([gone.id, 'Xyzzy'].filter(host.holds)).toEqual([]));
});
