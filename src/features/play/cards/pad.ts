import { ButtonStyle } from 'discord.js';
import { type Button, button } from '../../../discord/cards/card.ts';
import type { PadKey } from '../../../games/kit/game.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import { customId } from '../ids.ts';

const STYLES = {
  plain: ButtonStyle.Secondary,
  blocked: ButtonStyle.Secondary,
  armed: ButtonStyle.Primary,
  deadly: ButtonStyle.Danger,
} as const;

/** A player's own pad; or, with none, a neutral one that serves everyone. */
export function padOf(match: Match, player?: Player): Button[][] {
  const keys = match.rules.pad(match.view, player?.seat, player?.armed ?? undefined);
  return keys.map((row) => row.map((key) => keyButton(match, key)));
}

function keyButton(match: Match, key: PadKey): Button {
  // ☰ is no emoji, and as one would fail the whole message.
  if (key.kind === 'menu') return button(customId('menu', match), { label: '☰' });
  if (key.kind === 'help') return button(customId('help', match.game), { emoji: '❓' });
  const id =
    key.kind === 'order'
      ? customId('order', match, match.turn, key.input)
      : customId('arm', match, match.turn, key.look === 'armed' ? '' : key.action);
  // 💣 is black, and hard to see on grey.
  const style = key.kind === 'arm' && key.look === 'plain' ? ButtonStyle.Success : STYLES[key.look];
  return button(id, { emoji: key.emoji, style, disabled: key.look === 'blocked' });
}
