import { means } from '../../../discord/api/api-errors.ts';
import type { InteractionContext, ServerContext } from '../../../discord/context.ts';
import { placeOf } from '../../../discord/place.ts';
import { boardsPlayedFrom } from '../../../match/boards.ts';
import type { Match } from '../../../match/rules/match.ts';
import { isUnderWay, playerOf, userIdsOf } from '../../../match/rules/players.ts';
import type { LiveMessage } from '../../../messages/live-message.ts';
import { isRefusal, refuse } from '../../../text/refusal.ts';
import { board } from './show-board.ts';

/** /board. From one of its players, it first moves here whatever boards of a match are cut off in this server. */
export async function bringBoard(context: InteractionContext, match: Match) {
  const { store, services, interaction, person } = context;
  const stranded = () =>
    boardsPlayedFrom(store, match).filter(
      (each) =>
        isCutOff(each) && each.serverId === interaction.guildId && each.channelId !== interaction.channelId,
    );
  if (context.isInServer() && isUnderWay(match) && playerOf(match, person.id) && stranded().length > 0) {
    const isSeen = await isSeenByPlayers(context, match);
    const place = await placeOf(context);
    if (isRefusal(place)) return place;
    if (!isSeen || place.inPrivateThread) return refuse('refusal.hiddenFromPlayer');
    for (const each of stranded()) services.recovery.move(each, place, !each.lost);
  }
  return board(context, match);
}

const isCutOff = ({ lost, blockedBy }: LiveMessage) =>
  lost || blockedBy === 'forbidden' || blockedBy === 'refused';

/** Or the match could be taken out of an opponent's sight, and won on time. One who has left sees no channel. */
async function isSeenByPlayers({ interaction, person }: ServerContext, match: Match): Promise<boolean> {
  const { guild, channel } = interaction;
  const others = match.players.filter(
    ({ serverId, userId }) => serverId === guild.id && userId !== person.id,
  );
  const answers = userIdsOf(others).map((user) =>
    guild.members.fetch({ user, force: true }).then(
      (member) => !!channel?.permissionsFor(member)?.has('ViewChannel'),
      (error) => {
        if (means(error, 'memberGone')) return true;
        throw error;
      },
    ),
  );
  return (await Promise.all(answers)).every(Boolean);
}
