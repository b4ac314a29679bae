import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
import { distance, NOWHERE } from '../../board/grid.ts';
import { isOver, outcomeOf } from '../../rules/outcome.ts';
import { escapeSearch } from '../../safety/escape.ts';
import { isPlaying, type Player, type Position, playerAt } from '../../state/position.ts';
import { canStrike } from '../tactics/strikes.ts';
import type { BoardAnalysis } from './board-analysis.ts';
import type { Lookahead } from './lookahead.ts';
import { type Weights, weightsFor } from './weights.ts';

/** The match itself, in points. */
export const VICTORY = 100;
/** The peril above which a player is probably lost. */
export const GRAVE = 0.2;
const LIFE = 8;
const LAST_LIFE_OF_TEAM = 50;
/** Among several enemies, the share of attention that goes to the leader. */
const LEADER_SHARE = 0.6;

/** How far the seat's team is ahead, in points, with all that the position promises counted in. */
export function advantage(look: Lookahead, position: Position, seat: Seat): number {
  if (isOver(position)) return finalAdvantage(position, seat);
  const analysis = look.analyse(position);
  const { team } = playerAt(position, seat);
  let teamsSeen = 1 << team;
  let best = Number.NEGATIVE_INFINITY;
  let sum = 0;
  let count = 0;
  for (const other of position.players) {
    if (teamsSeen & (1 << other.team)) continue;
    teamsSeen |= 1 << other.team;
    const theirs = teamWorth(position, analysis, other.team);
    best = Math.max(best, theirs);
    sum += theirs;
    count++;
  }
  return teamWorth(position, analysis, team) - LEADER_SHARE * best - ((1 - LEADER_SHARE) * sum) / count;
}

/** From -1 for a sure loss to 1 for a sure win. A lead counts for more the less time is left to lose it. */
export function chances(look: Lookahead, position: Position, seat: Seat): number {
  const lead =
    advantage(look, position, seat) /
    (weightsFor(position.rules).leadScale + (position.lastTurn - position.turn) / 4);
  return lead / Math.sqrt(1 + lead * lead);
}

function finalAdvantage(position: Position, seat: Seat): number {
  const { ranks, reason } = outcomeOf(position);
  if (at(ranks, seat) > 1) return -VICTORY;
  return reason === 'draw' ? 0 : VICTORY;
}

function teamWorth(position: Position, analysis: BoardAnalysis, team: number): number {
  let total = 0;
  let allLost = 1;
  for (const player of position.players) {
    if (player.team !== team) continue;
    const lost = peril(position, analysis, player);
    total += worth(position, analysis, player) - LIFE * lost;
    allLost *= lost;
  }
  return total - LAST_LIFE_OF_TEAM * allLost;
}

/** From 0 for a player with a way out, to 1 for one who is out or as good as. */
export function peril(position: Position, analysis: BoardAnalysis, player: Readonly<Player>): number {
  if (!isPlaying(player)) return 1;
  if (!player.trapped && canWalkClear(position, analysis, player)) return 0;
  if (player.needles > 0 || player.hearts > 1) return 0.03;
  if (player.trapped > position.lastTurn - position.turn + 1) return 0.3;
  const range = (player.trapped || 3) * position.rules.steps;
  const hasHelp = position.players.some(
    (mate) =>
      mate !== player &&
      mate.team === player.team &&
      mate.tile !== NOWHERE &&
      distance(position.grid, mate.tile, player.tile) <= range,
  );
  return player.trapped && hasHelp ? 0.5 : 0.95;
}

export function isInPeril(look: Lookahead, position: Position, seat: Seat): boolean {
  return peril(position, look.analyse(position), playerAt(position, seat)) > GRAVE;
}

function canWalkClear(
  position: Position,
  analysis: BoardAnalysis,
  { tile, shield }: Readonly<Player>,
): boolean {
  return (
    analysis.canEscape(0, tile) || (shield > 0 && escapeSearch(position, analysis.danger, shield)(0, tile))
  );
}

/** A player's score, with the crates that their bombs are about to break. */
export function points(analysis: BoardAnalysis, player: Readonly<Player>): number {
  const { weights, board, cratesComing } = analysis;
  return player.score + weights.crateComing * board.rules.cratePoints * (cratesComing[player.seat] ?? 0);
}

/** A player's points, present and likely, if they stay in the match. */
export function worth(position: Position, analysis: BoardAnalysis, player: Readonly<Player>): number {
  if (player.tile === NOWHERE) return points(analysis, player);
  const { weights } = analysis;
  const { turn, lastTurn, crown } = position;
  const timeToUse = Math.min(1, (lastTurn - turn) / 12);
  const means =
    weights.lure * analysis.lure(player.tile, player.reach) + equipment(position, weights, player);
  return (
    points(analysis, player) +
    spareLives(position, analysis, player) +
    timeToUse * means +
    firepower(position, analysis, player) +
    (crown === NOWHERE ? 0 : crownProspects(position, analysis, player)) +
    (weights.tiebreak * player.crownedAt) / lastTurn -
    crampedness(position, analysis, player)
  );
}

/** Under rules that score hits: the hearts or needle in reserve, less a hit that can no longer be avoided. */
function spareLives(position: Position, analysis: BoardAnalysis, player: Readonly<Player>): number {
  const { rules, turn, lastTurn } = position;
  if (rules.hitPoints === 0) return 0;
  const spare = player.hearts - 1 + player.needles - (player.trapped ? 1 : 0);
  const isCaught = spare > 0 && !player.trapped && !canWalkClear(position, analysis, player);
  const timeToLose = Math.min(1, (lastTurn - turn + 2) / 8);
  return (
    timeToLose * analysis.weights.spareLife * diminished(isCaught ? spare - 1 : spare) -
    (isCaught ? rules.hitPoints : 0)
  );
}

/** The means to strike: sticks in hand or in crates about to break, or a place on spikes with an enemy near. */
function firepower(position: Position, analysis: BoardAnalysis, player: Readonly<Player>): number {
  const { rules, turn, lastTurn } = position;
  const { weights, cratesComing } = analysis;
  if (rules.hitPoints === 0) return 0;
  if (rules.mostSticks === 0)
    return canStrike(position, player) ? weights.onSpikes * pressure(position, player) : 0;
  const coming = Math.min(rules.mostSticks, player.sticks + Math.floor(cratesComing[player.seat] ?? 0));
  const sticks =
    diminished(player.sticks) + weights.stickComing * (diminished(coming) - diminished(player.sticks));
  return Math.min(1, (lastTurn - turn + 1) / 6) * weights.stick * sticks;
}

/** Each further one of a thing is worth less than the last. */
const DIMINISHING = [0, 1, 1.8, 2.4, 2.8, 3.1, 3.3];
const diminished = (count: number) => DIMINISHING[Math.max(0, count)] ?? 3.4;

function equipment({ rules }: Position, weights: Weights, player: Readonly<Player>): number {
  return (
    weights.extraBomb * diminished(player.capacity - rules.bombs) +
    weights.extraReach * diminished(player.reach - rules.reach) +
    weights.inHand * Math.min(2, player.inHand) +
    weights.needle * player.needles +
    weights.remote * player.remotes +
    weights.shield * player.shield +
    (player.canKick ? weights.kick : 0)
  );
}

/** From 1 with an enemy at most three tiles away, falling towards 0. */
function pressure(position: Position, player: Readonly<Player>): number {
  let nearest = 99;
  for (const { team, tile } of position.players) {
    if (team === player.team || tile === NOWHERE) continue;
    nearest = Math.min(nearest, distance(position.grid, tile, player.tile));
  }
  return Math.min(1, 3 / (nearest || 1));
}

/** Few exits matter as much as an enemy is near enough to close them. */
function crampedness(position: Position, analysis: BoardAnalysis, player: Readonly<Player>): number {
  return (analysis.weights.cramped * pressure(position, player)) / Math.max(1, analysis.exits(player.tile));
}

/** Being near the crown counts, and being first on it counts until a blast or an enemy can drive one off. */
function crownProspects(position: Position, analysis: BoardAnalysis, player: Readonly<Player>): number {
  const { rules, turn, lastTurn, crown } = position;
  const { weights, danger } = analysis;
  const turnsLeft = (rules.crownJumps.find((jump) => jump >= turn) ?? lastTurn) - turn + 1;
  const mine = analysis.stepsToCrown(player.tile) / rules.steps;
  let theirs = 99;
  for (const other of position.players) {
    if (other === player || other.tile === NOWHERE) continue;
    theirs = Math.min(theirs, analysis.stepsToCrown(other.tile) / rules.steps);
  }
  const near = weights.crownNear * Math.max(0, turnsLeft - mine);
  const turnsAway = Math.max(0, Math.ceil(mine) - 1);
  if (mine >= theirs || turnsAway >= turnsLeft) return near;

  const hits = (danger.hits[crown] ?? 0) >> turnsAway;
  const nextBlast = hits === 0 ? turnsLeft : turnsAway + 31 - Math.clz32(hits & -hits);
  // After a blast the race starts again, which matters only if an enemy is near enough to run it.
  const heldUntil = Math.min(turnsLeft, theirs + weights.crownGrace, Math.max(nextBlast, theirs - 2));
  return near + weights.crownHeld * Math.max(0, heldUntil - turnsAway);
}
