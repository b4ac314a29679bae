import { MEDALS } from '../../../discord/cards/parts.ts';
import { MATCHES_TO_SETTLE } from '../rules/skill.ts';
import type { Standing } from '../store/ratings.ts';

/** No medal is won without a point. */
export function rankMark({ rank, points }: Standing): string {
  return rank === null ? '·' : (points > 0 && MEDALS[rank - 1]) || `\`${rank}\``;
}

/** A provisional rating has a question mark. */
export function markedRating({ points, played }: Standing): string {
  return `**${points}**${played < MATCHES_TO_SETTLE ? '?' : ''}`;
}
