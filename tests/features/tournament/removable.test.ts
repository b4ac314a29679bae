import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../../../commands/list.ts';
import { startBot } from '../../../src/bot.ts';
import { createLog } from '../../../src/config/log.ts';
import { readSettings } from '../../../src/config/settings.ts';
import { tournament } from '../../../src/features/tournament/index.ts';
import { FEATURES } from '../../../src/features.ts';
import { openStore } from '../../../src/match/store.ts';
import { watchSolo } from '../../e2e/faults/watched.ts';
import { openDiscord } from '../../e2e/support/discord.ts';
import { until } from '../../e2e/support/until.ts';
import { temporaryFolder } from '../../temporary-folder.ts';
import { hostTournament } from './host.ts';

test('the bot works without tournaments, even with one left in its database', async () => {
  const discord = await openDiscord({ rateLimits: false });
  const { ann, bob, cat } = discord;
  const databasePath = join(temporaryFolder(), 'test.db');
  const settings = {
    ...readSettings({ TAPS_PER_SECOND: '1000', DOUBLE_TAP_MS: '0' }, ''),
    ...discord.login,
    databasePath,
  };
  const errors: string[] = [];
  const log = createLog('error', { write: (line) => errors.push(line) });
  let bot = await startBot(settings, log);
  const store = openStore(databasePath, FEATURES);
  onTestFinished(async () => {
    await bot.stop();
    store.close();
  });
  const { id, card, round, boardOf, lose } = await hostTournament({ ...discord, store }, [bob, cat], {
    format: 'swiss',
  });
  await ann.tap(card, 'Start');
  const [leftover] = await round(1);
  const board = await boardOf(leftover.matchId);
  await bot.stop();
  store.messages.revise('tournament', id, 'picture');

  bot = await startBot(settings, log, {
    features: FEATURES.filter((feature) => feature !== tournament),
    commands: COMMANDS.filter(({ definition }) => definition.name !== 'tournament'),
  });
  await until(
    () =>
      !store.messages
        .idsBehind({ ids: [0], count: 1 }, Infinity)
        .includes(store.messages.of('tournament', id)[0].id),
  );
  expect((await bob.tap(card, 'Details')).text).toContain('Round 1 of 1');

  const panel = await ann.command('settings');
  const question = await ann.select(panel, [String(leftover.matchId)]);
  expect(question.buttons.map(({ label }) => label)).toContain('End it');
  const more = await ann.tap(await ann.command('settings'), 'More…');
  expect((await ann.select(more, ['Time zone'])).text).toContain('`UTC`');

  await lose(leftover, cat);
  await until(() => board.now.text.includes('**Bob** wins by resignation'));
  expect((await (await watchSolo({ ...discord, store })).playTurn()).text).toContain('Turn');
  expect((await ann.command('profile', { player: bob })).text).toContain('Cat');
  await cat.tap(await cat.command('forget'), 'forget');
  expect(store.matches.idsOf(cat.id, -1)).toEqual([]);
  expect(errors).toEqual([]);
});
