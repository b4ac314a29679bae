import { escapedName } from '../../discord/cards/names.ts';
import type { Answer, ServerContext } from '../../discord/context.ts';
import { placeOf, speakHere } from '../../discord/handlers/place.ts';
import type { Level } from '../../games/kit/game.ts';
import { findGame } from '../../games/list.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { animateRecord } from '../replay/index.ts';
import { duelCard, marksFor } from './cards/duel.ts';
import { keepLogs, playDuel } from './duel.ts';
import { withinLimits } from './limits.ts';
import { chooseBot, levelNamed } from './names.ts';
import type { OwnBot } from './store/bots.ts';

/** Plays two bots, or a bot and a level, and posts the animation. It counts for nothing on the ladder. */
export async function fight(context: ServerContext, names: readonly string[]): Answer {
  const { store, services, interaction, person } = context;
  const sides: (Level | OwnBot)[] = [];
  for (const name of names) {
    const side = levelNamed(name) ?? chooseBot(store, interaction.guildId, name, { askerId: person.id });
    if (typeof side !== 'string' && isRefusal(side)) return side;
    sides.push(side);
  }
  const [first, second = first] = sides.filter((side) => typeof side !== 'string');
  if (!first || !second) return refuse('ownBots.fight.needsBot');
  if (first.game !== second.game)
    return refuse('ownBots.fight.otherGame', {
      first: escapedName(first.name),
      firstGame: findGame(first.game).name,
      second: escapedName(second.name),
      secondGame: findGame(second.game).name,
    });
  const place = await placeOf(context);
  if (isRefusal(place)) return place;

  return withinLimits(context, 'fight', async (signal) => {
    if (!interaction.deferred) await interaction.deferReply();
    const played = await playDuel(services, first.game, sides, signal);
    const { record } = played;
    await context.commit(() => keepLogs(store, sides, played));
    const gif = await animateRecord(services, { record, marks: marksFor(sides) });
    return context.announce(duelCard(record, sides, gif, speakHere(context)));
  });
}
