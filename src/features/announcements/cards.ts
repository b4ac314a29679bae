import { roleMention } from 'discord.js';
import { z } from 'zod';
import { button, type Card } from '../../discord/cards/card.ts';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { linkTo } from '../../discord/cards/link.ts';
import { matchNumber } from '../../discord/cards/title.ts';
import type { Match } from '../../match/rules/match.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import type { Say } from '../../text/catalogue.ts';

export const customId = defineCustomIds({ callRole: z.tuple([field.ref]) });

export function withCallButton(lobby: Card, match: Match, say: Say): Card {
  const call = button(customId('callRole', match), { emoji: '📣', label: say('call.button') });
  return { ...lobby, rows: [...(lobby.rows ?? []), [call]] };
}

/** Tells those who have taken a role that a lobby has room. */
export function roleCallCard(match: Match, board: LiveMessage, roleId: string, say: Say): Card {
  const values = {
    role: roleMention(roleId),
    title: matchNumber(match, say),
    seats: match.players.filter(({ kind }) => kind === 'empty').length,
    pace: say(`pace.${match.pace}`),
    link: linkTo(board),
  };
  return { lines: [say('call.text', values)], pingedRoles: [roleId] };
}
