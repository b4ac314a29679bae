// What only a bot's owner may see and do.
import { escapedName } from '../../discord/cards/names.ts';
import type { Answer, Handler, ServerContext } from '../../discord/context.ts';
import { inServer, pickedValues } from '../../discord/handlers/guards.ts';
import { slowAnswer } from '../../discord/handlers/slow-answer.ts';
import type { MatchRecord } from '../../match/record.ts';
import type { Store } from '../../match/store.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { animateRecord } from '../replay/index.ts';
import { duelCard, marksFor } from './cards/duel.ts';
import { botCard, listCard, sourceCard } from './cards/owner.ts';
import { withLog } from './cards/parts.ts';
import { findBot } from './names.ts';
import { botTable, type OwnBot } from './store/bots.ts';
import { ladderTable, scoreOf } from './store/ladder.ts';

export function listBots(context: ServerContext): Answer {
  const { store, interaction, person, say } = context;
  return context.tell(listCard(store, botTable(store).ownedBy(interaction.guildId, person.id), say));
}

export function eraseBot(store: Store, { id }: OwnBot): void {
  store.transaction(() => botTable(store).remove(id));
  store.scrubber.scrub();
}

export async function deleteBot(context: ServerContext, name: string): Answer {
  const { store, interaction, person, say } = context;
  const bot = findBot(store, interaction.guildId, name, person.id);
  if (!bot) return refuse('ownBots.notYours', { name: escapedName(name) });
  eraseBot(store, bot);
  return context.tell({ lines: [say('ownBots.deleted', { name: escapedName(bot.name) })] });
}

function forOwner(handler: Handler<[OwnBot], ServerContext>): Handler<[number]> {
  return inServer(async (context, id) => {
    const bot = botTable(context.store).find(id);
    if (!bot) return refuse('ownBots.gone');
    return bot.userId === context.person.id ? handler(context, bot) : refuse('ownBots.ownerOnly');
  });
}

const APART = { inPlace: false };

export const openBot = forOwner((context, bot) => context.tell(botCard(context.store, bot, context.say)));

export const showSource = forOwner((context, bot) => context.tell(sourceCard(bot, context.say), APART));

export const showLog = forOwner((context, { name, log }) => {
  const title = context.say(log ? 'ownBots.logOf' : 'ownBots.noLog', { name: escapedName(name) });
  return context.tell(withLog({ lines: [title] }, log), APART);
});

export const replayLoss = forOwner(async (context, bot) => {
  const { store, services, say } = context;
  const match = ladderTable(store).find(Number(pickedValues(context)[0]));
  const isOwnLoss = match && [match.botId, match.rivalId].includes(bot.id) && scoreOf(bot.id, match) === 0;
  if (!isOwnLoss || !match.record) return refuse('ownBots.gone');
  const first = botTable(store).find(match.botId);
  const second = match.level ?? botTable(store).find(match.rivalId ?? 0);
  if (!first || !second) return refuse('ownBots.gone');
  const sides = match.seat === 0 ? [first, second] : [second, first];
  const record: MatchRecord = JSON.parse(match.record);
  const gif = await slowAnswer(
    context,
    async () =>
      (await animateRecord(services, { record, marks: marksFor(sides) })) ?? refuse('refusal.replaysBusy'),
    APART,
  );
  if (isRefusal(gif)) return gif;
  return context.tell(
    withLog({ ...duelCard(record, sides, gif, say), rows: [] }, match.loserLog ?? ''),
    APART,
  );
});
