import { button } from '../../discord/cards/card.ts';
import type { Answer, ServerContext } from '../../discord/context.ts';
import type { Feature } from '../../discord/feature.ts';
import { isRefusal } from '../../text/refusal.ts';
import { playAgainst } from '../play/index.ts';
import { customId } from './cards/ids.ts';
import { chooseBot } from './names.ts';
import { answersOf } from './seats.ts';
import { botIdsIn, controllerOf, KIND } from './store/controller.ts';

/** /bot play. */
export async function playBot(context: ServerContext, name: string, ownerId?: string): Answer {
  const { store, interaction, person } = context;
  const bot = chooseBot(store, interaction.guildId, name, { askerId: person.id, ownerId });
  return isRefusal(bot)
    ? bot
    : playAgainst(context, bot.game, { controller: controllerOf(bot.id), name: bot.name });
}

export const seats: Feature = {
  controllers: { [KIND]: answersOf },
  resultButtons: (match, say) =>
    botIdsIn(match).map((id) => button(customId('botLog', id), { label: say('ownBots.seatLog') })),
};
