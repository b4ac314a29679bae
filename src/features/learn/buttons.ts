import type { InteractionContext } from '../../discord/context.ts';
import type { GameId } from '../../games/kit/game.ts';
import type { Match } from '../../match/rules/match.ts';
import { openPrivateBoard, playOnce } from '../play/index.ts';
import { findLesson, type Lesson } from './rules/lessons.ts';
import { beginTry, dueLesson, lessonIn, openTry } from './tries.ts';

function begin(
  { store, person, interaction }: InteractionContext,
  game: GameId,
  lesson: Lesson,
  last?: Match,
) {
  const place = { serverId: interaction.guildId, channelId: interaction.channelId };
  return beginTry(store, { userId: person.id, place, game, lesson, last });
}

/** /learn. Goes on with the try that is under way, unless another game is asked for. */
export function showLessons(context: InteractionContext, asked?: GameId) {
  const { store, person } = context;
  const open = openTry(store, person.id);
  const game = asked ?? open?.game ?? 'bomber';
  const match = open?.game === game ? open : begin(context, game, dueLesson(store, person.id, game));
  return openPrivateBoard(context, match);
}

/** Try again and Next lesson, which keep to the message that they are on. */
export async function startLesson(context: InteractionContext, game: GameId, name: string) {
  const { store, services, interaction, tap, tappedMessage } = context;
  const lesson = findLesson(game, name);
  if (!lesson) return showLessons(context, game);
  const shown = tappedMessage && store.matches.find(tappedMessage.subjectId);
  const last = shown && lessonIn(shown) ? shown : undefined;
  const match = begin(context, game, lesson, last);
  if (!tap || !tappedMessage || !last) return openPrivateBoard(context, match);
  services.focuses.set(interaction, match.id);
  await services.publisher.answerTap(tap, tappedMessage);
}

/** A second tap opens no second match. */
export const playEasy = (context: InteractionContext, game: GameId) => playOnce(context, game, 'easy');
