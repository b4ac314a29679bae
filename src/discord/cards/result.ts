import { botRating } from '../../games/list.ts';
import type { LoadedMatch } from '../../match/loaded-match.ts';
import { hasTimedOut } from '../../match/players.ts';
import { type Match, type Player, WORLD } from '../../store/records.ts';
import type { Say } from '../../text/catalogue.ts';
import { actionId } from '../interactions/action-ids.ts';
import { type Button, button } from './card.ts';
import { distinctName } from './names.ts';

/** How a match that is over ended. */
export function resultLine({ match, status }: LoadedMatch, say: Say): string {
  if (match.callOffReason) return calledOffLine(match, say);
  const winners = match.players.filter(({ verdict }) => verdict === 'won');
  const reason = status.outcome?.reason ?? 'draw';
  const isOnTime = match.players.some((player) => hasTimedOut(player) && player.resignedTurn === match.turn);
  const onTime = winners.length > 0 ? 'time' : 'allOutOfTime';
  const endsOnTime = isOnTime && (reason === 'resignation' || !status.playing.includes(true));
  const result = say(`result.${endsOnTime ? onTime : reason}`, {
    winners: winners.map((player) => distinctName(match, player, say)),
    count: winners.length,
    turns: match.turn - 1,
  });
  return match.rated ? result : `${result} · ${say('board.unrated')}`;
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

export function lookBackButtons(matchId: number, say: Say): Button[] {
  return (['replay', 'review'] as const).map((name) =>
    button(actionId(name, matchId), { label: say(`button.${name}`) }),
  );
}
