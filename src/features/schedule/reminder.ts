import { roleMention } from 'discord.js';
import type { Card } from '../../discord/cards/card.ts';
import { MINUTE } from '../../lib/durations.ts';
import type { Store } from '../../match/store.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import { roleToPing } from '../announcements/index.ts';

export const REMINDER_LEAD = 10 * MINUTE;

/** Nobody is still waiting for a start that was missed by longer. It is put off by `REMINDER_LEAD`. */
export const LATEST_START = 5 * MINUTE;

/** At short notice, that is halfway to the start. */
export function reminderDueAt(startsAt: number, now: number): number {
  return startsAt - Math.min(REMINDER_LEAD, Math.ceil((startsAt - now) / 2));
}

/** Adds the server's role to a reminder, and pings it in the message's first post only. */
export function withRolePing(card: Card, store: Store, message: LiveMessage): Card {
  const roleId = roleToPing(store, message);
  if (!roleId) return card;
  return {
    ...card,
    lines: [...card.lines, roleMention(roleId)],
    pingedRoles: message.posts === 0 ? [roleId] : [],
  };
}
