import type { Match, Player } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { peopleIn } from './players.ts';
import { callOff, finish } from './result.ts';
import { duePlayers, isUnattended, layTable, type Table } from './table.ts';

/** Saves a running match after any change, and plays its turn if no order is missing. Needs a transaction. */
export function advance(store: Store, match: Match): void {
  const table = layTable(store, match);
  const due = duePlayers(table);
  if (table.status.outcome) {
    finish(store, match, table.status.outcome);
  } else if (due.length === 0) {
    playTurn(store, table);
  } else {
    match.awaitsBots = due.some(({ kind }) => kind === 'bot');
    store.matches.save(match);
  }
}

function playTurn(store: Store, table: Table): void {
  const { match, game, position, orders } = table;
  match.previousPosition = match.position;
  match.position = game.print(game.step(position, orders, match.seed).position);
  match.turn++;
  // A paused match keeps the deadline by which it is called off.
  if (!store.boards.get(match.id).paused) match.deadline = null;
  // Bots on their own finish out of sight, rather than flood the channel with edits.
  if (!isUnattended(table)) store.boards.revise(match.id, 'picture');
  advance(store, match);
}

/** Takes players out together, or calls the match off if someone has yet to move in it. Needs a transaction. */
export function resignPlayers(store: Store, table: Table, leavers: readonly Player[]): void {
  const { match, game, orders } = table;
  if (match.turn === 1 && peopleIn(match).some(({ seat, resignedTurn }) => !orders[seat] && !resignedTurn)) {
    callOff(store, match, 'neverMoved');
    return;
  }
  let { position } = table;
  for (const leaver of leavers) {
    leaver.resignedTurn = match.turn;
    position = game.resign(position, leaver.seat);
    store.orders.withdraw(match, leaver.seat);
  }
  match.position = game.print(position);
  store.boards.revise(match.id, 'picture');
  advance(store, match);
}
