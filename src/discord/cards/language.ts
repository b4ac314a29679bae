import type { BaseInteraction } from 'discord.js';
import type { Server } from '../../match/sql/servers.ts';
import type { Place } from '../../messages/live-message.ts';
import { type Say, speak } from '../../text/catalogue.ts';

/** The language of a message that stays in a place. One that is for a single person is in theirs. */
export function speakOn(
  place: Place & { userId?: string | null },
  server: Server,
  marks?: readonly string[],
): Say {
  const chosen = place.userId ? null : server.language;
  return speak(chosen ?? place.language ?? server.locale, marks, {
    serverId: place.serverId,
    userId: place.userId,
    // Where the bot is absent, a person's board may be in a group chat, or in a server.
    isOverheard: !place.serverId && !!place.token,
  });
}

/** The language of an answer to one person. */
export function speakTo({ locale, guildId, user }: BaseInteraction, marks?: readonly string[]): Say {
  return speak(locale, marks, { serverId: guildId, userId: user.id });
}
