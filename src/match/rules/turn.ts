import type { Match, Player } from './match.ts';
import type { Store } from '../store.ts';
import { showChange } from '../boards.ts';
import { duePlayers, isUnattended, type LoadedMatch, loadMatch } from '../loaded-match.ts';
import { peopleIn } from './players.ts';
import { writePosition } from '../positions.ts';
import { callOff, finish } from './ending.ts';
import { resetClock } from './time-control.ts';

/** Saves a running match after any change, and plays its turn if no order is missing. Needs a transaction. */
export function advance(store: Store, match: Match): void {
  const loaded = loadMatch(store, match);
  const due = duePlayers(loaded);
  if (loaded.status.outcome) {
    finish(store, match, loaded.status.outcome);
  } else if (due.length === 0) {
    playTurn(store, loaded);
  } else {
    match.awaitsBots = due.some(({ kind }) => kind === 'bot');
    store.matches.save(match);
  }
}

function playTurn(store: Store, loaded: LoadedMatch): void {
  const { match, game, position, orders } = loaded;
  match.previousPosition = match.position;
  match.position = writePosition(game, game.step(position, orders, match.seed).position);
  match.turn++;
  resetClock(match);
  for (const player of match.players) player.armed = null;
  // Bots on their own finish out of sight, rather than flood the channel with edits.
  if (!isUnattended(loaded)) showChange(store, match.id, 'picture');
  advance(store, match);
}

/** Takes players out together. If someone has yet to move, the match is not rated. Needs a transaction. */
export function resignPlayers(store: Store, loaded: LoadedMatch, leavers: readonly Player[]): void {
  const { match, game, orders } = loaded;
  const hasAbsentee = peopleIn(match).some(({ seat, resignedTurn }) => !orders[seat] && !resignedTurn);
  for (const leaver of leavers) leaver.resignedTurn = match.turn;
  if (match.turn === 1 && hasAbsentee) {
    if (match.noShow === 'callOff') {
      callOff(store, match, 'neverMoved');
      return;
    }
    match.rated = false;
  }
  let { position } = loaded;
  for (const leaver of leavers) {
    position = game.resign(position, leaver.seat);
    store.orders.withdraw(match, leaver.seat);
  }
  match.position = game.print(position);
  showChange(store, match.id, 'picture');
  advance(store, match);
}
