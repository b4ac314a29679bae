import { means } from '../../../discord/api/api-errors.ts';
import { linkTo } from '../../../discord/cards/link.ts';
import type { InteractionContext, ServerContext } from '../../../discord/context.ts';
import { checkBoardAllowed, isShownHere, publicBoardOf } from '../../../discord/handlers/guards.ts';
import { placeOf } from '../../../discord/handlers/place.ts';
import { boardsPlayedFrom } from '../../../match/boards.ts';
import type { Match } from '../../../match/rules/match.ts';
import { hasOnePerson, isUnderWay, playerOf, seatedIn, userIdsOf } from '../../../match/rules/players.ts';
import type { LiveMessage } from '../../../messages/live-message.ts';
import { isRefusal, refuse } from '../../../text/refusal.ts';
import { menuCard } from '../cards/pad.ts';
import { watchCard, wordsCard } from '../cards/words.ts';
import { openPrivateBoard } from './private-board.ts';
import { seenTurns } from './seen-turns.ts';

/** What ☰ opens. The pad of a board that several people share is neutral, so there it opens one's own. Practice has only words to offer. */
export async function menu(context: InteractionContext, match: Match) {
  const seated = seatedIn(match, context.person.id);
  if (isRefusal(seated)) return match.state === 'running' ? watch(context, match) : seated;
  if (match.isPractice) return words(context, match);
  if (context.publicTap && !hasOnePerson(match)) return openPrivateBoard(context, match);
  return context.note(menuCard(context, seated, context.say));
}

export async function words(context: InteractionContext, match: Match) {
  const seated = seatedIn(match, context.person.id);
  if (isRefusal(seated)) return watch(context, match);
  seenTurns(context.services).noteTold(match, context.person.id);
  return context.note(wordsCard(seated, context.say));
}

/** The board in words, for someone who has no order to give in it. */
export async function watch(context: InteractionContext, match: Match) {
  if (match.state === 'gathering') return refuse('refusal.notStarted');
  return context.note(watchCard(context, match, context.say));
}

/** Brings the board to the bottom of its channel; from elsewhere, points the way to it. One of a crowd gets their own. */
export async function board(context: InteractionContext, match: Match) {
  const { store, services, interaction, say } = context;
  const isInCrowd = match.openSeats !== null && !isRefusal(seatedIn(match, context.person.id));
  if (match.isPractice || isInCrowd) return openPrivateBoard(context, match);
  const refusal = checkBoardAllowed(context, match);
  const shown = publicBoardOf(context, match);
  if (refusal || !shown) return refusal ?? refuse('refusal.noSuchMatch');
  if (isShownHere(context, match) && (await services.publisher.answerWith(interaction, shown.id))) return;
  store.messages.retry(shown.id);
  return context.note({ lines: [say('menu.boardIsAt', { link: linkTo(shown) })] });
}

/** /board. From one of its players, it first moves here whatever boards of a match are cut off in this server. */
export async function bringBoard(context: InteractionContext, match: Match) {
  const { store, services, interaction, person } = context;
  const stranded = () =>
    boardsPlayedFrom(store, match).filter(
      (each) =>
        isCutOff(each) && each.serverId === interaction.guildId && each.channelId !== interaction.channelId,
    );
  const waits = isUnderWay(match) && match.turns !== 'beat';
  if (context.isInServer() && waits && playerOf(match, person.id) && stranded().length > 0) {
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
