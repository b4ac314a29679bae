import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../../src/bot.ts';
import { createLog } from '../../../src/config/log.ts';
import { readSettings } from '../../../src/config/settings.ts';
import { FEATURES } from '../../../src/features.ts';
import { openStore } from '../../../src/match/store.ts';
import { startInCorners } from '../../corner-starts.ts';
import { emptyDatabase } from '../../empty-database.ts';
import { openDiscord } from './discord.ts';

/**
 * The real bot on a stand-in for Discord, until the current test ends. An error that it logs fails the test,
 * unless the test takes it out of `errors`. `parts` may give it other `features` and `commands`.
 */
export async function openBot({ rateLimits = false, environment = {}, parts = {} } = {}) {
  startInCorners();
  const databasePath = emptyDatabase();
  const discord = await openDiscord({ rateLimits });
  const settings = {
    ...readSettings({ TAPS_PER_SECOND: '1000', DOUBLE_TAP_MS: '0', ...environment }, ''),
    ...discord.login,
    databasePath,
  };
  const logged: string[] = [];
  const errors: string[] = [];
  const news: { msg: string }[] = [];
  const log = createLog('debug', {
    write(line) {
      const entry = JSON.parse(line);
      if (entry.level === 30) news.push(entry);
      else logged.push(line);
      if (entry.level >= 50) errors.push(line);
    },
  });

  let bot = await startBot(settings, log, parts);
  const store = openStore(databasePath, FEATURES);
  onTestFinished(async () => {
    await bot.stop();
    store.close();
    expect(errors, 'errors in the log').toEqual([]);
    expect(logged.join()).not.toContain(settings.token);
  });

  return {
    ...discord,
    /** A second connection to the bot's database. */
    store,
    databasePath,
    /** A change takes effect at the next restart. */
    settings,
    /** The log's lines at the level `info`, which an ordinary day has too. */
    news,
    /** All the others. */
    logged,
    metricsUrl: () => bot.metricsUrl,
    errors,
    async restart(whileDown = async () => {}) {
      await bot.stop();
      await whileDown();
      bot = await startBot(settings, log, parts);
    },
  };
}
