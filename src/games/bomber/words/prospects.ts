import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Seat } from '../../game.ts';
import { BREAKABLE, SPIKES } from '../cell.ts';
import { dangerMap, firstHit, remoteThreat } from '../danger.ts';
import { advanceAlone, withBomb } from '../engine.ts';
import { hasWayOut } from '../escape.ts';
import type { Event } from '../events.ts';
import { NOWHERE, tileName } from '../grid.ts';
import { destinationOf, pathOf } from '../legal.ts';
import type { OrderCode } from '../order-code.ts';
import { cellAt, isPlaying, type Position, playerAt } from '../position.ts';
import { isDoomed } from '../safety.ts';
import { traceBlast } from '../stages/blasts.ts';
import { itemName, marksOf } from './names.ts';
import { effort, routesFrom } from './routes.ts';

/** What a bomb dropped where the seat stands would hit, less the crates that other bombs will get. */
export function bombTargets(view: Position, seat: Seat): { crates: number; players: { seat: Seat }[] } {
  const { tile, reach } = playerAt(view, seat);
  const blast = traceBlast(view, tile, reach);
  const danger = dangerMap(view);
  return {
    crates: blast.filter((each) => cellAt(view, each) & BREAKABLE && firstHit(danger, each) === 0).length,
    players: marksOf(view.players.filter((other) => other.seat !== seat && blast.includes(other.tile))),
  };
}

/** Where an order leads and what it gains: "C2 is safe and reaches 2 crates". */
export function describeProspect(view: Position, seat: Seat, code: OrderCode): Phrase {
  const events: Event[] = [];
  const next = advanceAlone(view, seat, code, events);
  const notes = [
    safetyNote(next, seat),
    ...meetingNotes(view, seat, code),
    ...events.flatMap((event) => gainNotes(view, event)),
    ...crownNotes(view, seat, code),
    ...crateNotes(next, seat),
  ];
  return phrase('bomber.prospect', { tile: tileName(view.grid, destinationOf(view, seat, code)), notes });
}

function safetyNote(next: Position, seat: Seat): Phrase {
  const { tile, trapped, shield } = playerAt(next, seat);
  if (trapped) return phrase('bomber.note.trapped');
  if (isDoomed(next, seat)) return phrase('bomber.note.fatal');
  const moves = firstHit(dangerMap(next), tile);
  if (moves > shield) return phrase('bomber.note.hitLater', { moves });
  if (remoteThreat(next).has(tile)) return phrase('bomber.note.remote');
  return phrase('bomber.note.safe');
}

function meetingNotes(view: Position, seat: Seat, code: OrderCode): Phrase[] {
  const steps = pathOf(view, seat, code).slice(1);
  const met = view.players.filter((other) => view.rules.bumping && steps.includes(other.tile));
  return met.map(({ seat: other, team, trapped }) => {
    const who = { seat: other };
    if (!trapped) return phrase('bomber.note.bump', { who });
    return phrase(team === playerAt(view, seat).team ? 'bomber.note.rescue' : 'bomber.note.burst', { who });
  });
}

function gainNotes({ grid, rules }: Position, event: Event): Phrase[] {
  switch (event.kind) {
    case 'pickup':
      return [phrase('bomber.note.item', { item: itemName(rules, event.item) })];
    case 'push':
    case 'kick':
      return [phrase(`bomber.note.${event.kind}`, { tile: tileName(grid, event.to) })];
    case 'crown':
      return [phrase('bomber.note.crown')];
    default:
      return [];
  }
}

function crownNotes(view: Position, seat: Seat, code: OrderCode): Phrase[] {
  if (view.crown === NOWHERE) return [];
  const routeTo = routesFrom(view, view.crown);
  const route = routeTo(destinationOf(view, seat, code));
  const isNearer = route.steps > 0 && effort(route) < effort(routeTo(playerAt(view, seat).tile));
  return isNearer ? [phrase('bomber.note.nearerCrown', { steps: route.steps })] : [];
}

/** Crates count only where a bomb for them could be dropped and escaped. */
function crateNotes(next: Position, seat: Seat): Phrase[] {
  const player = playerAt(next, seat);
  if (!isPlaying(player)) return [];
  if (cellAt(next, player.tile) & SPIKES) return [phrase('bomber.note.spikes')];
  const { crates } = bombTargets(next, seat);
  return crates > 0 && hasWayOut(withBomb(next, seat), seat)
    ? [phrase('bomber.note.crates', { crates })]
    : [];
}
