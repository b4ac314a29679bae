import { ButtonStyle } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Button, button, type Card } from '../../../discord/cards/card.ts';
import type { App } from '../../../discord/feature.ts';
import type { PadKey, Status } from '../../../games/kit/game.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import { isSolo, type Seated } from '../../../match/rules/players.ts';
import type { Say } from '../../../text/catalogue.ts';
import { customId } from './ids.ts';

const STYLES = {
  plain: ButtonStyle.Secondary,
  blocked: ButtonStyle.Secondary,
  armed: ButtonStyle.Primary,
  deadly: ButtonStyle.Danger,
} as const;

/** By a position's status. A pad plays out every key to find the deadly ones, and is shown again at each tap. */
const recentPads = new LRUCache<Status, Map<string, ReturnType<Match['rules']['pad']>>>({ max: 100 });

function keysOf({ rules, view, status }: Match, player?: Player) {
  const pads = recentPads.get(status) ?? new Map<string, ReturnType<typeof rules.pad>>();
  const key = `${player?.seat} ${player?.armed}`;
  const keys = pads.get(key) ?? rules.pad(view, player?.seat, player?.armed ?? undefined);
  recentPads.set(status, pads.set(key, keys));
  return keys;
}

/** A player's own pad; or, with none, a neutral one that serves everyone. */
export function padOf(match: Match, player?: Player): Button[][] {
  return keysOf(match, player).map((row) => row.map((key) => keyButton(match, key)));
}

function keyButton(match: Match, key: PadKey): Button {
  // ☰ is no emoji, and as one would fail the whole message.
  if (key.kind === 'menu') return button(customId('menu', match), { label: '☰' });
  if (key.kind === 'help') return button(customId('matchHelp', match), { emoji: '❓' });
  const id =
    key.kind === 'order'
      ? customId('order', match, match.turn, key.input)
      : customId('arm', match, match.turn, key.look === 'armed' ? '' : key.action);
  // 💣 is black, and hard to see on grey.
  const style = key.kind === 'arm' && key.look === 'plain' ? ButtonStyle.Success : STYLES[key.look];
  return button(id, { emoji: key.emoji, style, disabled: key.look === 'blocked' });
}

/** What ☰ opens on a board of one's own. */
export function menuCard(app: App, seated: Seated, say: Say): Card {
  return { lines: [ownOrderLine(seated, say)], rows: [menuButtons(app, seated.match, say)] };
}

/** What a player has armed or ordered this turn, which nobody else may see. */
export function ownOrderLine({ match, player }: Seated, say: Say): string {
  const { seat } = player;
  const { rules, view, turn, orders } = match;
  const armedKey = keysOf(match, player)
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
    button(customId('matchHelp', match), { label: say('button.help') }),
    ...features.flatMap((feature) => feature.menuButtons?.(match, say) ?? []),
    button(customId('askResign', match), {
      label: say(match.openSeats === null ? 'button.resign' : 'button.stepOut'),
    }),
  ];
}
