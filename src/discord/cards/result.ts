import type { Status } from '../../games/kit/game.ts';
import { botRating } from '../../games/list.ts';
import { type Match, type Player, WORLD } from '../../match/rules/match.ts';
import { hasTimedOut } from '../../match/rules/players.ts';
import type { Say } from '../../text/catalogue.ts';
import type { TextKey } from '../../text/phrase.ts';
import { distinctName } from './names.ts';

/** How a match that is over ended. */
export function resultLine(match: Match, say: Say): string {
  const { status } = match;
  if (match.callOffReason) return calledOffLine(match, say);
  const winners = match.players.filter(({ verdict }) => verdict === 'won');
  const result = say(endingOf(match, status), {
    winners: winners.map((player) => distinctName(match, player, say)),
    count: winners.length,
    turns: match.turn - 1,
    reason: status.outcome?.reason ?? 'draw',
  });
  return match.rated ? result : `${result} · ${say('board.unrated')}`;
}

/** The rules rank those who go out together by their points, which alone would not tell what happened. */
function endingOf(match: Match, { outcome, playing }: Status): TextKey {
  const reason = outcome?.reason ?? 'draw';
  if (match.openSeats !== null) return `result.${reason}`;
  const leavers = match.players.filter(({ resignedTurn }) => resignedTurn === match.turn);
  const isOnTime = leavers.some(hasTimedOut);
  if (playing.includes(true))
    return isOnTime && reason === 'resignation' ? 'result.time' : `result.${reason}`;
  if (!isOnTime) return leavers.length === 0 ? 'result.doubleKnockout' : `result.${reason}`;
  if (reason !== 'draw') return 'result.aheadAtTime';
  return match.rated ? 'result.levelAtTime' : 'result.allOutOfTime';
}

/** Why a match was called off, naming whoever did not answer or did not move. */
export function calledOffLine(match: Match, say: Say): string {
  const { callOffReason: reason, players } = match;
  const absent = players.filter(({ kind, missedTurns }) =>
    reason === 'expired' ? kind === 'invited' : missedTurns > 0,
  );
  const names = absent.map((player) => distinctName(match, player, say));
  return say(`calledOff.${reason ?? 'withdrawn'}`, { names, count: names.length });
}

export function ratingChange(match: Match, { kind, ratingBefore, ratingAfter }: Player): string | false {
  if (kind === 'bot') return match.rated && String(botRating(match));
  if (ratingBefore === null || ratingAfter === null) return false;
  const ladder = match.ladderId === WORLD ? '🌍 ' : '';
  return `${ladder}${ratingBefore} → **${ratingAfter}** (${signed(ratingAfter - ratingBefore)})`;
}

export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}
