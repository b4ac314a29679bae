import { isRefusal, type Refusal, refuse } from '../../match/refusal.ts';
import { givePuzzleOrder, type Puzzling, puzzleAt, retryPuzzle } from '../../puzzle/attempt.ts';
import { puzzleStreak } from '../../puzzle/streak.ts';
import { speak } from '../../text/catalogue.ts';
import { asReply } from '../card.ts';
import { PUZZLE_MARKS, type PuzzleOptions, puzzleCard, sharedPuzzleCard } from '../cards/puzzle.ts';
import type { Handler, Visit } from '../visit.ts';

export async function showPuzzle(
  visit: Visit,
  puzzling: Puzzling | Refusal,
  options?: Omit<PuzzleOptions, 'streak'>,
) {
  if (isRefusal(puzzling)) return puzzling;
  const { streak } = puzzleStreak(visit.store, visit.person.id);
  return visit.tell(
    puzzleCard(puzzling, speak(visit.interaction.locale, PUZZLE_MARKS), { ...options, streak }),
  );
}

function onPuzzle<Values extends unknown[]>(
  handler: Handler<[Puzzling, ...Values]>,
): Handler<[string, number, ...Values]> {
  return async (visit, date, step, ...values) => {
    const puzzling = puzzleAt(visit.store, visit.person.id, date, step);
    return isRefusal(puzzling) ? puzzling : handler(visit, puzzling, ...values);
  };
}

export const puzzleOrder = onPuzzle<[string]>((visit, puzzling, input) =>
  showPuzzle(visit, givePuzzleOrder(visit.store, puzzling, input)),
);

export const puzzleArm = onPuzzle<[string]>((visit, puzzling, action) =>
  showPuzzle(visit, puzzling, { armed: action || undefined }),
);

export const puzzleWords = onPuzzle((visit, puzzling) => showPuzzle(visit, puzzling, { inWords: true }));

export const puzzleRetry = onPuzzle((visit, puzzling) =>
  showPuzzle(visit, retryPuzzle(visit.store, puzzling)),
);

export const puzzleShare = onPuzzle(async ({ store, interaction, person }, puzzling) => {
  if (puzzling.state !== 'solved') return refuse('puzzle.oldTap');
  const say = speak(store.servers.get(interaction.guildId).language ?? interaction.guildLocale);
  await interaction.reply(
    asReply(sharedPuzzleCard(puzzling, person, puzzleStreak(store, person.id).streak, say)),
  );
});
