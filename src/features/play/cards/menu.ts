import { type Button, button, type Card } from '../../../discord/cards/card.ts';
import type { App } from '../../../discord/feature.ts';
import type { Match } from '../../../match/rules/match.ts';
import { isSolo, type Seated } from '../../../match/rules/players.ts';
import type { Say } from '../../../text/catalogue.ts';
import { customId } from '../ids.ts';

/** What ☰ opens on a board of one's own. */
export function menuCard(app: App, seated: Seated, say: Say): Card {
  return { lines: [ownOrderLine(seated, say)], rows: [menuButtons(app, seated.match, say)] };
}

/** What a player has armed or ordered this turn, which nobody else may see. */
export function ownOrderLine({ match, player: { seat, armed } }: Seated, say: Say): string {
  const { rules, view, turn, orders } = match;
  const armedKey = rules
    .pad(view, seat, armed ?? undefined)
    .flat()
    .find((key) => key.kind === 'arm' && key.look === 'armed');
  if (armedKey?.kind === 'arm') return say('menu.armed', { emoji: armedKey.emoji });
  const order = orders[seat];
  return order
    ? say('receipt.saved', { turn, order: rules.describeOrder(view, seat, order) })
    : say('menu.noOrder', { you: { seat } });
}

export function menuButtons({ features }: App, match: Match, say: Say): Button[] {
  return [
    button(customId('words', match), { label: say('button.wordsShort') }),
    ...(isSolo(match) ? [button(customId('hint', match), { label: say('button.hint') })] : []),
    button(customId('help', match.game), { label: say('button.help') }),
    ...features.flatMap((feature) => feature.menuButtons?.(match, say) ?? []),
    button(customId('askResign', match), { label: say('button.resign') }),
  ];
}
