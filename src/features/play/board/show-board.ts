import { linkTo } from '../../../discord/cards/link.ts';
import type { InteractionContext } from '../../../discord/context.ts';
import { checkBoardAllowed, isShownHere, publicBoardOf } from '../../../discord/guards.ts';
import type { Match } from '../../../match/rules/match.ts';
import { hasOnePerson, seatedIn } from '../../../match/rules/players.ts';
import { isRefusal, refuse } from '../../../text/refusal.ts';
import { menuCard } from '../cards/menu.ts';
import { watchCard, wordsCard } from '../cards/words.ts';
import { seenTurns } from '../seen-turns.ts';
import { openPrivateBoard } from './private-board.ts';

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

/** Brings the board to the bottom of its channel; from elsewhere, points the way to it. */
export async function board(context: InteractionContext, match: Match) {
  const { store, services, interaction, say } = context;
  if (match.isPractice) return openPrivateBoard(context, match);
  const refusal = checkBoardAllowed(context, match);
  const shown = publicBoardOf(context, match);
  if (refusal || !shown) return refusal ?? refuse('refusal.noSuchMatch');
  if (isShownHere(context, match) && (await services.publisher.answerWith(interaction, shown.id))) return;
  store.messages.retry(shown.id);
  return context.note({ lines: [say('menu.boardIsAt', { link: linkTo(shown) })] });
}
