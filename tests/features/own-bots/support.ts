import { botTable } from '../../../src/features/own-bots/store/bots.ts';
import { ladderTable } from '../../../src/features/own-bots/store/ladder.ts';
import { LEVELS } from '../../../src/games/kit/game.ts';

export const IDLE =
  'export default function (turn) {\n  console.log("secret plan");\n  return turn.legalOrders[0];\n}\n';

export const upload = (person, name, source, options = {}) =>
  person.command('bot upload', { name, file: { name: 'my bot.js', data: Buffer.from(source) }, ...options });

/** Saves a test the time of a bot's matches against these levels. */
export function skipLevels(store, botId, levels, score) {
  for (const level of [...levels, ...levels])
    ladderTable(store).add({ botId, rivalId: null, level, seat: 0, score, record: null, loserLog: null });
}

/** A bot that has had its trial and drawn with every level. */
export function storeBot(store, person, name, { source = IDLE, game = 'bomber', rating = 900 } = {}) {
  return store.transaction(() => {
    const bot = botTable(store).save({
      ...{
        serverId: person.channel.server.id,
        userId: person.id,
        ownerName: person.user.name,
        name,
        game,
        source,
      },
      ...{ log: '', language: 'en-US', token: null, uploadedAt: Date.now() },
    });
    skipLevels(store, bot.id, LEVELS, 0.5);
    botTable(store).update(bot, { rating });
    return bot;
  });
}
