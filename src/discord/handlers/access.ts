// Nobody is told what happened in a channel that they cannot see.

import type { Match } from '../../match/rules/match.ts';
import { isBetweenStrangers, playerOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import type { LiveMessage, Place } from '../../messages/live-message.ts';
import { allCanSee, channelOf, toRead } from '../channels/visibility.ts';
import type { InteractionContext } from '../context.ts';

/** Match numbers can be guessed, so one is open only to its players, and to those who can see where it was shown. */
export function mayView(context: InteractionContext, match: Match): boolean {
  const { store, person, interaction, publicTap } = context;
  const player = playerOf(match, person.id);
  if (!player) return placesOf(store, match.id).some((place) => canSee(context, place));
  // Whatever a stranger did at the other side's board would be done there under their own name.
  const isAway = !!interaction.guildId && interaction.guildId !== player.serverId;
  return !(publicTap && isAway && isBetweenStrangers(match));
}

/** Whether everyone who reads the channel of an interaction could see where a match was shown. */
export function isOpenToAllHere(context: InteractionContext, matchId: number): boolean {
  return placesOf(context.store, matchId).some((place) => allHereCanSee(context, place));
}

export function allHereCanSee({ interaction }: InteractionContext, place: Place): boolean {
  const { client, guildId, channelId } = interaction;
  return allCanSee(client, { serverId: guildId, channelId }, place);
}

/** Where a match has been shown to more than one person. */
function placesOf(store: Store, matchId: number): LiveMessage[] {
  return [
    ...store.messages.of('match', matchId).filter(({ userId }) => !userId),
    ...store.messages.of('result', matchId).filter(({ messageId }) => messageId),
  ];
}

/** Whether the person can see a place: the one that they ask from, or another in its server. A private thread counts only from inside. */
export function canSee({ interaction }: InteractionContext, place: Place): boolean {
  if (place.serverId !== interaction.guildId) return false;
  if (place.channelId === interaction.channelId) return true;
  if (!interaction.inCachedGuild()) return false;
  const channel = !place.inPrivateThread && channelOf(interaction.client, place);
  return !!channel && channel.permissionsFor(interaction.member).has(toRead(channel));
}
