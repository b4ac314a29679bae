import { button, type Card } from '../../../discord/cards/card.ts';
import { nameAndScore } from '../../../discord/cards/names.ts';
import { resultLine } from '../../../discord/cards/result.ts';
import { eventsLine } from '../../../discord/cards/scene.ts';
import { matchNumber } from '../../../discord/cards/title.ts';
import type { Match } from '../../../match/rules/match.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import { customId } from '../ids.ts';
import { MOST_EVENTS_IN_WORDS } from '../orders/cards.ts';

/** The board in words for an onlooker. It holds only what the picture does, and nobody's order. */
export function watchCard(store: Store, loaded: Match, say: Say): Card {
  const { match, game, view } = loaded;
  const next =
    match.state === 'finished'
      ? button(customId('replay', match.id), { label: say('button.replay') })
      : button(customId('watch', match.id), { label: say('button.refresh') });
  return {
    lines: [
      `**${matchNumber(match, say)}**${match.endedAt ? ` · ${resultLine(loaded, say)}` : ''}`,
      ...match.players.map((player) => nameAndScore(loaded, player, say)),
      eventsLine(game, lastEvents(store, loaded), say, MOST_EVENTS_IN_WORDS) || false,
      ...game.describeBoard(view).map((line) => say(line)),
    ],
    rows: [match.state === 'calledOff' ? [] : [next]],
  };
}
