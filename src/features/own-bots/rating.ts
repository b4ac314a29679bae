import { type GameId, LEVELS, type Level } from '../../games/kit/game.ts';
import { botRating } from '../../games/list.ts';
import type { ListedBot } from './store/bots.ts';
import type { Result } from './store/ladder.ts';

const MATCHES_A_LEVEL = 2;

/** Bounds what one upload costs, however large the ladder. */
const MOST_RIVALS = 30;

/** Each bot counts as having drawn once with this rating, so that one which wins or loses everything has a finite one. */
const PRIOR = 1000;

const ROUNDS = 30;

export type Opponent = { readonly level: Level } | { readonly rivalId: number };

/** Whom a new version meets next: each level from both seats, then the rated bots, spread evenly if they are many. */
export function nextOpponent(played: readonly Result[], rated: readonly ListedBot[]): Opponent | undefined {
  const level = LEVELS.find((each) => played.filter(({ level }) => level === each).length < MATCHES_A_LEVEL);
  if (level) return { level };
  const met = new Set(played.map(({ rivalId }) => rivalId).filter((id) => id !== null));
  if (met.size >= MOST_RIVALS) return undefined;
  const stride = Math.max(1, rated.length / MOST_RIVALS);
  const rival = rated.find(({ id }, place) => place % stride < 1 && !met.has(id));
  return rival && { rivalId: rival.id };
}

/**
 * The Elo ratings under which these results are likeliest, with the levels held at their own. Unlike a running
 * rating it does not depend on the order of the matches, and a replaced version leaves no trace.
 */
export function fitRatings(game: GameId, results: readonly Result[]): Map<number, number> {
  const ratings = new Map<number, number>();
  const ratingOf = (id: number) => ratings.get(id) ?? PRIOR;
  const duels = new Map<number, { score: number; against(): number }[]>();
  function add(id: number, score: number, against: () => number): void {
    if (!duels.has(id)) duels.set(id, [{ score: 0.5, against: () => PRIOR }]);
    duels.get(id)?.push({ score, against });
  }
  for (const { botId, rivalId, level, score } of results) {
    const fixed = level ? botRating({ game, level }) : PRIOR;
    add(botId, score, () => (rivalId === null ? fixed : ratingOf(rivalId)));
    if (rivalId !== null) add(rivalId, 1 - score, () => ratingOf(botId));
  }

  for (let round = 0; round < ROUNDS; round++) {
    for (const [id, own] of duels) {
      const rating = ratingOf(id);
      let [surplus, slope] = [0, 0];
      for (const { score, against } of own) {
        const expected = 1 / (1 + 10 ** ((against() - rating) / 400));
        surplus += score - expected;
        slope += (expected * (1 - expected) * Math.LN10) / 400;
      }
      // Newton's step, kept short since it overshoots when far off.
      ratings.set(id, rating + Math.max(-200, Math.min(200, surplus / slope)));
    }
  }
  return new Map([...ratings].map(([id, rating]) => [id, Math.round(rating)]));
}
