import { ButtonStyle } from 'discord.js';
import { type Button, button } from '../../../discord/cards/card.ts';
import type { GameId, PadKey } from '../../../games/game.ts';
import type { Match } from '../../../match/rules/match.ts';
import { customId } from '../ids.ts';

const STYLES = {
  plain: ButtonStyle.Secondary,
  blocked: ButtonStyle.Secondary,
  armed: ButtonStyle.Primary,
  deadly: ButtonStyle.Danger,
} as const;

/** Where a pad's keys lead. */
export interface PadIds {
  readonly game: GameId;
  readonly menu: string;
  order(input: string): string;
  /** An empty action disarms. */
  arm(action: string): string;
}

export function padIdsOf({ id, turn, game }: Match): PadIds {
  return {
    game,
    menu: customId('menu', id),
    order: (input) => customId('order', id, turn, input),
    arm: (action) => customId('arm', id, turn, action),
  };
}

export function padRows(pad: readonly (readonly PadKey[])[], ids: PadIds): Button[][] {
  return pad.map((row) => row.map((key) => keyButton(key, ids)));
}

function keyButton(key: PadKey, ids: PadIds): Button {
  // ☰ is no emoji, and as one would fail the whole message.
  if (key.kind === 'menu') return button(ids.menu, { label: '☰' });
  if (key.kind === 'help') return button(customId('help', ids.game), { emoji: '❓' });
  const id = key.kind === 'order' ? ids.order(key.input) : ids.arm(key.look === 'armed' ? '' : key.action);
  // 💣 is black, and hard to see on grey.
  const style = key.kind === 'arm' && key.look === 'plain' ? ButtonStyle.Success : STYLES[key.look];
  return button(id, { emoji: key.emoji, style, disabled: key.look === 'blocked' });
}
