import type { Game } from '../games/kit/game.ts';
import { at } from '../lib/at.ts';
import { type PlayedMatch, winningSeats } from './play.ts';

/** Enemies are in contact at this many tiles apart, rows plus columns. */
const CONTACT_TILES = 4;

/** How much of a fight a match was. */
export function liveliness(game: Game, match: PlayedMatch) {
  const positions = [match.start, ...match.turns.map(({ position }) => position)];
  const last = game.status(positions.at(-1));
  const contactTurn =
    positions.slice(0, -1).findIndex((each) => game.enemyDistance(each) <= CONTACT_TILES) + 1;
  const halfTime = Math.floor(last.lastTurn / 2);
  const leader =
    match.turns.length > halfTime
      ? leadingTeam(game.status(positions[halfTime]).scores, match.teams)
      : undefined;
  return {
    hits: match.turns.reduce((sum, { position, events }) => sum + game.countHits(position, events), 0),
    contactTurn: contactTurn || Infinity,
    hasElimination: last.playing.includes(false),
    hasHalfTimeLead: leader !== undefined,
    isComeback: leader !== undefined && winningSeats(match).some((seat) => match.teams[seat] !== leader),
  };
}

/** The team with the most points, unless two share them. */
function leadingTeam(scores: readonly number[], teams: readonly number[]): number | undefined {
  const pointsOf = (team: number) =>
    teams.reduce((sum, each, seat) => sum + (each === team ? at(scores, seat) : 0), 0);
  return teams.find((team) => teams.every((other) => other === team || pointsOf(other) < pointsOf(team)));
}
