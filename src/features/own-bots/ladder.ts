// The ladder's work is whatever the tables lack, so a restart costs only the match that was being played.

import { setTimeout as sleep } from 'node:timers/promises';
import { MessageFlags, Routes } from 'discord.js';
import { faultOf } from '../../db/faults.ts';
import { TOKEN_LIFE } from '../../discord/api/answers.ts';
import { asRequest } from '../../discord/cards/card.ts';
import type { Answer, ServerContext } from '../../discord/context.ts';
import { speakHere } from '../../discord/handlers/place.ts';
import type { Services } from '../../discord/services.ts';
import type { GameId } from '../../games/kit/game.ts';
import { MINUTE } from '../../lib/durations.ts';
import { speak } from '../../text/catalogue.ts';
import { ladderCard } from './cards/ladder.ts';
import { botCard } from './cards/owner.ts';
import { logOf, playDuel, scoreIn } from './duel.ts';
import { fitRatings, nextOpponent } from './rating.ts';
import { botTable, type OwnBot } from './store/bots.ts';
import { ladderTable } from './store/ladder.ts';

/** /bot ladder. With no game, that of the server's best bot. A page that someone turns is their own. */
export function showLadder(context: ServerContext, game?: GameId, page = 0): Answer {
  const { store, interaction, tap } = context;
  const bots = botTable(store).inServer(interaction.guildId);
  const shown = game ?? bots[0]?.game ?? 'bomber';
  const card = ladderCard(store, bots, shown, page, tap ? context.say : speakHere(context));
  return tap ? context.tell(card) : context.announce(card);
}

/** Plays what is owed, one match at a time, and each server's in turn. */
export async function settleLadders(services: Services): Promise<void> {
  const { store, shards, signal, log } = services;
  const owed = () => (signal.aborted ? [] : botTable(store).nextToRate(shards));
  for (let round = owed(); round.length > 0; round = owed()) {
    let failures = 0;
    for (const { id } of round) {
      try {
        const bot = botTable(store).find(id);
        if (bot) await advance(services, bot);
      } catch (err) {
        if (signal.aborted) return;
        if (faultOf(err)) throw err;
        log.error({ err, botId: id }, 'A match on a bots’ ladder failed');
        failures++;
      }
    }
    if (failures === round.length) await sleep(MINUTE, undefined, { ref: false });
  }
}

async function advance(services: Services, bot: OwnBot): Promise<void> {
  const { store } = services;
  const results = ladderTable(store).of(bot.id);
  const next = nextOpponent(results, botTable(store).ratedBeside(bot));
  if (!next) return land(services, bot);
  const level = 'level' in next ? next.level : null;
  const rival = 'rivalId' in next ? botTable(store).find(next.rivalId) : undefined;
  const opponent = level ?? rival;
  if (!opponent) return;

  const seat = results.length % 2;
  const played = await playDuel(services, bot.game, seat === 0 ? [bot, opponent] : [opponent, bot]);
  const score = scoreIn(played.outcome, seat);
  const isKept = score === 0 || (score === 1 && !!rival);
  await store.sharedUnsyncedTransaction(() => {
    const isPresent = ({ id, version }: OwnBot) => botTable(store).find(id)?.version === version;
    if (!isPresent(bot) || !isPresent(rival ?? bot)) return;
    ladderTable(store).add({
      ...{ botId: bot.id, rivalId: rival?.id ?? null, level, seat, score },
      record: isKept ? JSON.stringify(played.record) : null,
      loserLog: isKept ? logOf(played, score === 0 ? seat : 1 - seat) : null,
    });
  });
}

/** Rates a bot that has played all its matches, and its rivals anew. */
async function land(services: Services, bot: OwnBot): Promise<void> {
  const { store } = services;
  const ratings = fitRatings(bot.game, ladderTable(store).on(bot.serverId, bot.game));
  await store.sharedUnsyncedTransaction(() => {
    for (const each of [bot, ...botTable(store).ratedBeside(bot)])
      botTable(store).update(each, { rating: ratings.get(each.id) ?? each.rating });
    botTable(store).update(bot, { token: null });
  });
  void tellOwner(services, bot).catch((err) =>
    services.log.debug({ err, botId: bot.id }, 'A bot’s owner was not told where it landed'),
  );
}

/** Privately, under the upload's answer. Once its token has expired, only /bot list tells. */
async function tellOwner(
  { store, client }: Services,
  { id, version, token, uploadedAt }: OwnBot,
): Promise<void> {
  const bot = botTable(store).find(id);
  if (bot?.version !== version || !token || !client.application || Date.now() > uploadedAt + TOKEN_LIFE)
    return;
  const card = botCard(store, bot, speak(bot.language), { hasJustLanded: true });
  const request = await asRequest(card, { flags: MessageFlags.Ephemeral });
  await client.rest.post(Routes.webhook(client.application.id, token), { ...request, auth: false });
}
