import { findGame } from '../../games/list.ts';
import type { Match } from '../../match/rules/match.ts';
import { teamsOf } from '../../match/rules/players.ts';
import type { Say } from '../../text/catalogue.ts';
import { escapedName, personName } from './names.ts';

/** "Bomber #12". */
export function matchNumber(match: Match, say: Say): string {
  return `${say(findGame(match.game).name)} #${match.id}`;
}

/** "Ann vs Normal bot", or "14 players". */
export function matchSides(match: Match, say: Say, asText = escapedName): string {
  if (match.openSeats !== null) return say('match.crowd', { count: match.players.length });
  return teamsOf(match)
    .map((team) => team.map((player) => personName(match, player, say, asText)).join(' + '))
    .join(say('match.versus'));
}

/** "Bomber #12: Ann vs Normal bot". */
export function matchTitle(match: Match, say: Say, asText = escapedName): string {
  return say('match.title', {
    game: findGame(match.game).name,
    id: String(match.id),
    sides: matchSides(match, say, asText),
  });
}
