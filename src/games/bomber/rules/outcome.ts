import { at } from '../../../lib/at.ts';
import type { Outcome, Status } from '../../kit/game.ts';
import { isPlaying, NEVER, type Player, type Position, teamScore } from '../state/position.ts';

export function status(position: Position): Status {
  const { turn, lastTurn, players } = position;
  const ongoing = {
    turn,
    lastTurn,
    playing: players.map(isPlaying),
    scores: players.map(({ score }) => score),
  };
  if (position.rules.playersReturn) return partyStatus(position, ongoing);
  return isOver(position) ? { ...ongoing, outcome: outcomeOf(position) } : ongoing;
}

/** Only points count, whoever is on the field at the end. */
function partyStatus(position: Position, status: Status): Status {
  const ongoing = { ...status, looks: position.players.map(({ look }) => look) };
  if (!isOver(position)) return ongoing;
  const ranks = status.scores.map((own) => 1 + status.scores.filter((score) => score > own).length);
  const isShared = ranks.filter((rank) => rank === 1).length !== 1;
  return { ...ongoing, outcome: { ranks, reason: isShared ? 'draw' : 'points' } };
}

/**
 * Whether time is up, or one team leads all others that still play by enough, or has none left to lead. A team that
 * never had a rival plays on, and so does a party.
 */
export function isOver(position: Position): boolean {
  if (position.turn > position.lastTurn) return true;
  if (position.rules.playersReturn) return false;
  let teamsSeen = 0;
  let best = -1;
  let second = -1;
  for (const player of position.players) {
    if (!isPlaying(player) || teamsSeen & (1 << player.team)) continue;
    teamsSeen |= 1 << player.team;
    const score = teamScore(position, player.team);
    second = Math.max(second, Math.min(best, score));
    best = Math.max(best, score);
  }
  if (second >= 0) return best - second >= position.rules.winningLead;
  return teamsSeen === 0 || position.players.some(({ team }) => teamsSeen !== 1 << team);
}

interface Standing {
  readonly team: number;
  readonly lasted: number;
  readonly score: number;
  readonly hearts: number;
  readonly crownedAt: number;
}

const compare = (a: Standing, b: Standing) =>
  b.lasted - a.lasted || b.score - a.score || b.hearts - a.hearts || b.crownedAt - a.crownedAt;

/** A resignation comes before its turn, and so ranks below a knockout in that turn. */
function lasted(player: Readonly<Player>): number {
  if (isPlaying(player)) return NEVER;
  return player.resigned ? player.outAt - 0.5 : player.outAt;
}

function standingOf(position: Position, team: number): Standing {
  const members = position.players.filter((player) => player.team === team);
  return {
    team,
    lasted: Math.max(...members.map(lasted)),
    score: teamScore(position, team),
    hearts: members.reduce((sum, player) => sum + player.hearts, 0),
    crownedAt: Math.max(...members.map((player) => player.crownedAt)),
  };
}

function standingsOf(position: Position): Standing[] {
  const teams = new Set(position.players.map(({ team }) => team));
  return [...teams].map((team) => standingOf(position, team)).sort(compare);
}

/** The ranking of a match that is over: by survival, then points, then hearts, then who held the crown last. */
export function outcomeOf(position: Position): Outcome {
  const standings = standingsOf(position);
  const rankOf = (own: Standing) => 1 + standings.filter((other) => compare(other, own) < 0).length;
  return {
    ranks: position.players.map(({ team }) => rankOf(standingOf(position, team))),
    reason: reasonFor(position, at(standings, 0), standings[1]),
  };
}

const howOut = ({ lasted }: Standing) => (Number.isInteger(lasted) ? 'knockout' : 'resignation');

function reasonFor(position: Position, first: Standing, second?: Standing): Outcome['reason'] {
  if (!second) return first.lasted === NEVER ? 'points' : howOut(first);
  if (first.lasted > second.lasted) return howOut(second);
  if (first.score > second.score) {
    return first.lasted === NEVER && position.turn <= position.lastTurn ? 'lead' : 'points';
  }
  return compare(first, second) < 0 ? 'tiebreak' : 'draw';
}

/** What decided a match that was level on points. */
export function tiebreakOf(position: Position): 'hearts' | 'crown' | undefined {
  if (status(position).outcome?.reason !== 'tiebreak') return undefined;
  const standings = standingsOf(position);
  return at(standings, 0).hearts > at(standings, 1).hearts ? 'hearts' : 'crown';
}
