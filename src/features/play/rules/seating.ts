import type { GameId } from '../../../games/kit/game.ts';
import { findGame } from '../../../games/list.ts';
import type { Seating } from '../../../match/rules/create.ts';
import type { Person } from '../../../match/rules/match.ts';
import { type Refusal, refuse } from '../../../text/refusal.ts';

/** Who /play was asked to seat. */
export interface Lineup {
  readonly game: GameId;
  readonly host: Person;
  readonly opponent?: Person;
  readonly humans?: number;
  readonly bots?: number;
  readonly teams?: boolean;
}

/** The fewest seats that the game offers for these players, with bots in the seats left over. */
export function planSeats({
  game: gameId,
  host,
  opponent,
  humans,
  bots,
  teams,
}: Lineup): Seating[] | Refusal {
  const game = findGame(gameId);
  if (opponent?.id === host.id) return refuse('refusal.challengeSelf');
  if (opponent && (humans ?? 2) !== 2) return refuse('refusal.opponentAndHumans');
  if (teams && !game.hasTeams) return refuse('refusal.noTeams', { game: game.name });

  const people = opponent ? 2 : (humans ?? 1);
  if (people === 1 && bots === 0) return refuse('refusal.nobodyToPlay');
  const wanted = people + (bots ?? 0);
  const size = game.seatCounts.find((count) => count >= Math.max(wanted, teams ? 4 : 2));
  if (!size)
    return refuse('refusal.tooManyPlayers', { game: game.name, most: Math.max(...game.seatCounts), wanted });
  if (bots === 0 && size > people) return refuse('refusal.needsBots', { game: game.name, size, people });

  // A lobby fills the host's team first, so that two friends can take on two bots; a challenge never does.
  const seatsInTurn = teams && !opponent ? [0, 2, 1, 3] : [...Array(size).keys()];
  return Array.from({ length: size }, (_, seat): Seating => {
    const team = teams ? seat % 2 : seat;
    if (seat === 0) return { team, kind: 'person', userId: host.id, name: host.name };
    if (seat === 1 && opponent) return { team, kind: 'invited', userId: opponent.id, name: opponent.name };
    return { team, kind: seatsInTurn.indexOf(seat) < people ? 'empty' : 'bot', userId: null, name: null };
  });
}
