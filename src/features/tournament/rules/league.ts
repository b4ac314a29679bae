import type { Format, Pair } from './format.ts';
import { headToHead, rankByPoints, sonnebornBerger } from './scores.ts';

/** An odd field takes one more, since someone rests in each. */
const countRounds = (entrants: number) => entrants - 1 + (entrants % 2);

/** Everyone plays everyone. Each rests equally often, so a bye is worth nothing. */
export const league: Format = {
  mostEntrants: 16,
  eliminates: false,
  countRounds,
  rank: (field) => rankByPoints(field, 0, [headToHead, sonnebornBerger]),

  /** The circle method: one entrant a round meets whoever is left off the circle, and the rest pair across it. */
  pair({ entrants }, round) {
    const circle = countRounds(entrants.length);
    const seedAt = (offset: number) => ((round - 1 + offset + circle) % circle) + 1;
    const offCircle = entrants.length > circle ? entrants.length : null;
    return Array.from({ length: (circle + 1) / 2 }, (_, slot): Pair => {
      if (slot > 0) {
        const offset = slot % 2 ? slot : -slot;
        return { slot, first: seedAt(offset), second: seedAt(-offset) };
      }
      if (offCircle && round % 2 === 0) return { slot, first: offCircle, second: seedAt(0) };
      return { slot, first: seedAt(0), second: offCircle };
    });
  },
};
