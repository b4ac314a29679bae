import { linkTo } from '../../../discord/cards/link.ts';
import type { InteractionContext } from '../../../discord/context.ts';
import { checkBoardAllowed, isShownHere, publicBoardOf } from '../../../discord/guards.ts';
import type { Match } from '../../../match/rules/match.ts';
import { findSeat, hasOnePerson } from '../../../match/rules/players.ts';
import { isRefusal, refuse } from '../../../text/refusal.ts';
import { menuCard, wordsCard } from '../orders/cards.ts';
import { watchCard } from './watch.ts';

/** What ☰ opens. The pad of a board that several people share is neutral, so there it opens one's own. */
export async function menu(context: InteractionContext, match: Match) {
  const seated = findSeat(context.store, match, context.person.id);
  if (isRefusal(seated)) return match.state === 'running' ? watch(context, match) : seated;
  if (context.publicTap && !hasOnePerson(match)) return openPrivateBoard(context, match);
  return context.note(menuCard(seated, context.say));
}

/** Answers with a board that only this person sees, with their own pad. It takes the place of their last one. */
export async function openPrivateBoard(context: InteractionContext, match: Match) {
  const { store, services, interaction, person } = context;
  const place = {
    serverId: interaction.guildId,
    channelId: interaction.channelId,
    language: interaction.locale,
  };
  const earlier = store.messages.of('match', match.id).filter(({ userId }) => userId === person.id);
  const { id } = store.unsyncedTransaction(() => store.messages.add('match', match.id, place, person.id));
  if (!(await services.publisher.answerWith(interaction, id))) return refuse('refusal.noPrivateBoard');
  await Promise.all([context.clearNote(), ...earlier.map((board) => services.publisher.discard(board))]);
}

export async function words(context: InteractionContext, match: Match) {
  const seated = findSeat(context.store, match, context.person.id);
  if (isRefusal(seated)) return watch(context, match);
  context.services.seenTurns.noteTold(match, context.person.id);
  return context.note(wordsCard(context.store, seated, context.say));
}

/** The board in words, for someone who has no order to give in it. */
export async function watch(context: InteractionContext, match: Match) {
  const { store, say } = context;
  if (match.state === 'gathering') return refuse('refusal.notStarted');
  return context.note(watchCard(store, loadMatch(store, match), say));
}

/** Brings the board to the bottom of its channel; from elsewhere, points the way to it. */
export async function board(context: InteractionContext, match: Match) {
  const { store, services, interaction, say } = context;
  const refusal = checkBoardAllowed(context, match);
  const shown = publicBoardOf(context, match);
  if (refusal || !shown) return refusal ?? refuse('refusal.noSuchMatch');
  if (isShownHere(context, match) && (await services.publisher.answerWith(interaction, shown.id))) return;
  store.messages.retry(shown.id);
  return context.note({ lines: [say('menu.boardIsAt', { link: linkTo(shown) })] });
}
