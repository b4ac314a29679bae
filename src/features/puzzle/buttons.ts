import { asReply } from '../../discord/cards/card.ts';
import type { Handler, InteractionContext } from '../../discord/context.ts';
import { speakHere } from '../../discord/place.ts';
import { speak } from '../../text/catalogue.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { puzzleBadgeDate } from '../badges/earning.ts';
import { givePuzzleOrder, type Puzzling, puzzleAt, retryPuzzle, sharePuzzle, stepOf } from './attempt.ts';
import { PUZZLE_MARKS, type PuzzleOptions, puzzleCard, puzzleHelpCard, sharedPuzzleCard } from './cards.ts';
import { puzzleStreak } from './streak.ts';

export async function showPuzzle(
  context: InteractionContext,
  puzzling: Puzzling | Refusal,
  options?: Omit<PuzzleOptions, 'streak' | 'earnedBadge'>,
) {
  if (isRefusal(puzzling)) return puzzling;
  const { date } = puzzling.attempt;
  const step = stepOf(puzzling.attempt);
  // Arming and ☰ keep the step, so a quick arrow after them is meant.
  const isNewStep = !!context.tap && !options;
  const focus = () =>
    context.services.focuses.set(context.interaction, 'puzzle', {
      date,
      step,
      changedAt: isNewStep ? Date.now() : 0,
    });
  focus();
  const streak = streakOf(context, puzzling);
  const earnedBadge = puzzleBadgeDate(context.store, context.person.id) === puzzling.attempt.date;
  await context.tell(
    puzzleCard(puzzling, speak(context.interaction.locale, PUZZLE_MARKS), {
      ...options,
      streak,
      earnedBadge,
    }),
  );
  // A double tap is timed from when the answer has arrived.
  if (isNewStep && context.origin.focus?.id === context.interaction.id) focus();
}

/** The streak that this puzzle is part of, which for yesterday's is not today's. */
function streakOf({ store, person }: InteractionContext, { attempt }: Puzzling): number {
  return puzzleStreak(store, person.id, attempt.date).streak;
}

function onPuzzle<Values extends unknown[]>(
  handler: Handler<[Puzzling, ...Values]>,
): Handler<[string, number, ...Values]> {
  return async (context, date, step, ...values) => {
    const puzzling = puzzleAt(context.store, context.person.id, date, step);
    if (isRefusal(puzzling)) return puzzling;
    const elapsed = Date.now() - (context.origin.focus?.puzzle?.changedAt ?? 0);
    if (elapsed >= 0 && elapsed < context.services.settings.doubleTapTime) return refuse('puzzle.tooSoon');
    return handler(context, puzzling, ...values);
  };
}

export const puzzleOrder = onPuzzle<[string]>((context, puzzling, input) =>
  showPuzzle(context, givePuzzleOrder(context.store, puzzling, input)),
);

export const puzzleArm = onPuzzle<[string]>((context, puzzling, action) =>
  showPuzzle(context, puzzling, { armed: action || undefined }),
);

export const puzzleWords = onPuzzle((context, puzzling) => showPuzzle(context, puzzling, { inWords: true }));

/** Beside the puzzle, never in its place. */
export const puzzleHelp = onPuzzle((context, puzzling) =>
  context.note(puzzleHelpCard(puzzling, context.say), { inPlace: false }),
);

export const puzzleRetry = onPuzzle((context, puzzling) =>
  showPuzzle(context, retryPuzzle(context.store, puzzling)),
);

export const puzzleShare = onPuzzle((context, puzzling) => {
  const { store, interaction, person } = context;
  const card = sharedPuzzleCard(puzzling, person, streakOf(context, puzzling), speakHere(context));
  return sharePuzzle(store, puzzling, async () => interaction.reply(await asReply(card)));
});
