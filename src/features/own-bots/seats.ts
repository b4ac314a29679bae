import type { Answer, ServerContext } from '../../discord/context.ts';
import type { Controllers } from '../../discord/controllers.ts';
import type { Services } from '../../discord/services.ts';
import type { GameId, Level } from '../../games/kit/game.ts';
import { turnFor } from '../../kit/turn.ts';
import type { BotQuestion } from '../../match/rules/bots.ts';
import { type FeatureController, isFeatures, type Match } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import type { BotAnswer } from '../../match/upkeep/bot-runner.ts';
import { isRefusal } from '../../text/refusal.ts';
import { playAgainst } from '../play/index.ts';
import { keepLogs, playDuel, sandboxOf, withReport } from './duel.ts';
import { chooseBot } from './names.ts';
import { botTable, type OwnBot } from './store/bots.ts';
import { botIdOf, botIdsIn, controllerOf } from './store/controller.ts';
import { seatTable } from './store/seats.ts';

/** /bot play. */
export async function playBot(context: ServerContext, name: string, ownerId?: string): Answer {
  const { store, interaction, person } = context;
  const bot = chooseBot(store, interaction.guildId, name, { askerId: person.id, ownerId });
  return isRefusal(bot)
    ? bot
    : playAgainst(context, bot.game, { controller: controllerOf(bot.id), name: bot.name });
}

export const answersOf = (services: Services): Controllers => ({
  ask: (question) => ask(services, question),
  duel: (game, seats) => duel(services, game, seats),
  list(serverId, game, userId) {
    const table = botTable(services.store);
    return (userId ? table.ownedBy(serverId, userId) : table.inServer(serverId))
      .filter((bot) => bot.game === game)
      .map(({ id, name }) => ({ controller: controllerOf(id), name }));
  },
});

/** A new version may be for another game. */
function botFor(store: Store, controller: FeatureController, game: GameId): OwnBot | undefined {
  const bot = botTable(store).find(botIdOf(controller));
  return bot?.game === game ? bot : undefined;
}

async function ask(services: Services, question: BotQuestion): Promise<BotAnswer> {
  const { store } = services;
  const { controller, matchId, turn, game, view, seat, seed, lastOrders } = question;
  const botId = botIdOf(controller);
  const seated = seatTable(store).find({ matchId, botId });
  const bot = seated ?? botFor(store, controller, game.id);
  if (!bot) return { reply: 'gone' };
  const { source } = bot;
  const told = turnFor(game, view, seat, lastOrders);
  const {
    order,
    memory,
    fault,
    log: text,
  } = await sandboxOf(services).run({ source, turn: told, seed, memory: question.memory });
  const log = withReport(seated?.log ?? '', {
    logs: text ? [{ turn, text }] : [],
    faults: fault ? [{ ...fault, turn }] : [],
  });
  return {
    reply: order === undefined ? 'fault' : { order, memory },
    keep: () => seatTable(store).save({ matchId, botId, source, log }),
  };
}

async function duel(services: Services, game: GameId, seats: readonly (FeatureController | Level)[]) {
  const { store } = services;
  const sides = seats.flatMap((each): (OwnBot | Level)[] | OwnBot =>
    isFeatures(each) ? (botFor(store, each, game) ?? []) : [each],
  );
  if (sides.length < seats.length) {
    const able = seats.findIndex((each) => !isFeatures(each) || botFor(store, each, game));
    return able < 0 ? undefined : able;
  }
  const played = await playDuel(services, game, sides);
  await store.sharedUnsyncedTransaction(() => keepLogs(store, sides, played));
  const { ranks } = played.outcome;
  return ranks[0] === ranks[1] ? undefined : ranks.indexOf(1);
}

/** Only now may the owner read the log, which tells of orders that were secret. */
export function unseatBots(store: Store, match: Match): void {
  for (const botId of botIdsIn(match)) {
    const key = { matchId: match.id, botId };
    const [seated, bot] = [seatTable(store).find(key), botTable(store).find(botId)];
    if (seated && bot) botTable(store).update(bot, { log: seated.log });
    seatTable(store).remove(key);
  }
}
