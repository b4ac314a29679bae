import type { Answer, ServerContext } from '../../discord/context.ts';
import { speakHere } from '../../discord/handlers/place.ts';
import type { GameId } from '../../games/kit/game.ts';
import { ladderCard } from './cards/ladder.ts';
import { botTable } from './store/bots.ts';

/** With no game, that of the server's best bot. A page that someone turns is their own. */
export function showLadder(context: ServerContext, game?: GameId, page = 0): Answer {
  const { store, interaction, tap } = context;
  const bots = botTable(store).inServer(interaction.guildId);
  const shown = game ?? bots[0]?.game ?? 'bomber';
  const card = ladderCard(store, bots, shown, page, tap ? context.say : speakHere(context));
  return tap ? context.tell(card) : context.announce(card);
}
