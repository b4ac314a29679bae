import { LRUCache } from 'lru-cache';
import { GAME_IDS, LEVELS } from '../games/game.ts';
import { findGame } from '../games/list.ts';
import type { Orders } from '../match/sql/orders.ts';
import { type Match, PACES } from '../match/rules/match.ts';

const STATES: readonly Match['state'][] = ['gathering', 'running', 'finished', 'calledOff'];

/** What `check` looks at, but for the orders. */
const partsOf = (match: Match) => [
  match.position,
  match.previousPosition,
  match.startPosition,
  match.game,
  match.rulesVersion,
  match.level,
  match.pace,
  match.state,
  match.players.length,
];

export const isSetAside = ({ callOffReason }: Match) => callOffReason === 'unreadable';

/** Stands between a stored match and its readers, so that none of them ever meets one that the rules cannot read. */
export class MatchChecker {
  private readonly checked = new LRUCache<number, { parts: unknown[]; isReadable: boolean }>({ max: 4000 });

  constructor(
    private readonly orders: Orders,
    private readonly onUnreadable: (id: number, cause: unknown) => void,
  ) {}

  /** What we have just written needs no check, so an ordinary turn pays for none. */
  trust(match: Match): void {
    this.checked.set(match.id, { parts: partsOf(match), isReadable: true });
  }

  /** For after a failure that nothing explains: each match is checked again when it is next read. */
  doubtAll(): void {
    for (const [id, { isReadable }] of [...this.checked]) if (isReadable) this.checked.delete(id);
  }

  readable(match: Match): Match {
    return isSetAside(match) || !this.isReadable(match) ? asSetAside(match) : match;
  }

  private isReadable(match: Match): boolean {
    const parts = partsOf(match);
    const known = this.checked.get(match.id);
    if (known?.parts.every((part, index) => part === parts[index])) return known.isReadable;
    try {
      check(match);
      checkOrders(match, this.orders);
      this.trust(match);
      return true;
    } catch (error) {
      this.checked.set(match.id, { parts, isReadable: false });
      this.onUnreadable(match.id, error);
      return false;
    }
  }
}

function check(match: Match): void {
  const { level, pace, state, players } = match;
  if (!LEVELS.includes(level) || !PACES.includes(pace) || !STATES.includes(state))
    throw new Error(`Unknown level, pace or state: ${level}, ${pace}, ${state}`);
  const game = findGame(match.game, match.rulesVersion);
  for (const text of [match.position, match.previousPosition, match.startPosition]) {
    if (text === null) continue;
    const seats = game.status(game.parse(text)).playing.length;
    if (seats !== players.length)
      throw new Error(`A position has ${seats} seats for ${players.length} players`);
  }
}

/** Plays the last turn, as its board must, and the orders that have been given for this one. */
function checkOrders(match: Match, orders: Orders): void {
  const { previousPosition, turn, seed } = match;
  const game = findGame(match.game, match.rulesVersion);
  if (previousPosition !== null) game.step(game.parse(previousPosition), orders.of(match, turn - 1), seed);
  const given = orders.of(match);
  if (match.state !== 'running' || given.every((order) => order === undefined)) return;
  const position = game.parse(match.position);
  const { playing } = game.status(position);
  const orderOf = (seat: number) => given[seat] ?? game.safeOrder(game.view(position), seat);
  game.step(
    position,
    playing.map((isPlaying, seat) => (isPlaying ? orderOf(seat) : undefined)),
    seed,
  );
}

/** Called off, with a blank position in place of the one that is stored. */
function asSetAside(match: Match): Match {
  const game = findGame(GAME_IDS.includes(match.game) ? match.game : 'bomber');
  const position = game.print(game.setUp(match.seed, [0, 1]));
  return {
    ...match,
    ...{ game: game.id, rulesVersion: game.rulesVersion, level: 'normal', pace: 'live' },
    ...{ turn: 1, position, startPosition: position, previousPosition: null },
    ...{ deadline: null, deadlineKind: null, timeLeft: null, awaitsBots: false, rated: false },
    ...{ state: 'calledOff', callOffReason: 'unreadable', endedAt: match.endedAt ?? Date.now() },
    players: match.players.map((player) => ({ ...player, verdict: 'void' })),
  };
}
