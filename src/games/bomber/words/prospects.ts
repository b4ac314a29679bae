import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Seat, Step } from '../../kit/game.ts';
import { BREAKABLE, SPIKES } from '../board/cell.ts';
import { NOWHERE, tileName } from '../board/grid.ts';
import { advance, advanceAlone, onlyOrder, withBomb } from '../rules/engine.ts';
import { destinationOf, legalCodes, pathOf } from '../rules/legal.ts';
import { hasWayOut } from '../safety/escape.ts';
import { isDeadly, isDoomed, onLastLife } from '../safety/safety.ts';
import { traceBlast } from '../stages/blasts.ts';
import { dangerMap, firstHit, remoteThreat } from '../stages/danger.ts';
import type { Event } from '../state/events.ts';
import type { OrderCode } from '../state/order-code.ts';
import {
  cellAt,
  enemiesOf,
  isOnHill,
  isPlaying,
  type Player,
  type Position,
  playerAt,
} from '../state/position.ts';
import { allOf, itemName, marksOf, whenHit } from './names.ts';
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

/** From the least to the worst. In `narrow` only a push, a kick or an item will get the player out. */
export const PERILS = ['none', 'remote', 'hitLater', 'narrow', 'trapped', 'fatal'] as const;
type Peril = (typeof PERILS)[number];

const HARMS = ['trapped', 'fatal'];

/** How the seat stands after its order, if nobody else moves. */
export function perilOf(view: Position, seat: Seat, code: OrderCode): Peril {
  const next = advanceAlone(onLastLife(view, seat), seat, code);
  const { tile, trapped, shield } = playerAt(next, seat);
  if (trapped) return 'trapped';
  if (isDoomed(next, seat)) return 'fatal';
  if (!hasWayOut(next, seat)) return 'narrow';
  if (firstHit(dangerMap(next), tile) > shield) return 'hitLater';
  return remoteThreat(next).has(tile) ? 'remote' : 'none';
}

/** Where an order leads: "C2 is safe and reaches 2 crates", or "C2 reaches 2 crates, but is hit next turn". */
export function describeProspect(view: Position, seat: Seat, code: OrderCode): Phrase {
  const tile = tileName(view.grid, destinationOf(view, seat, code));
  const peril = perilOf(view, seat, code);
  const [gains, drawbacks] = [gainsOf(view, seat, code), drawbacksOf(view, seat, code, peril)];
  const who = view.rules.hitPoints > 0 && !HARMS.includes(peril) ? strikersOf(view, seat, code) : [];
  if (who.length > 0) drawbacks.push(phrase('bomber.note.exposed', { who }));
  else if (peril === 'none') gains.unshift(phrase('bomber.note.safe'));
  const notes = [gains, drawbacks]
    .filter((clauses) => clauses.length > 0)
    .map(allOf)
    .reduce((first, second) => phrase('bomber.join.but', { first, second }));
  return phrase('bomber.prospect', { tile, notes });
}

/** From the least to the most. */
const GAINS_BY_INTEREST = [
  'push',
  'kick',
  'crates',
  'nearerCrown',
  'nearerNextCrown',
  'nearerHill',
  'item',
  'crown',
  'hill',
  'rescue',
  'burst',
].map((name) => `bomber.note.${name}`);

/** How much there is to tell of an order: the rank of the best that it gains. */
export function interestOf(view: Position, seat: Seat, code: OrderCode): number {
  return Math.max(-1, ...gainsOf(view, seat, code).map(({ key }) => GAINS_BY_INTEREST.indexOf(key)));
}

function gainsOf(view: Position, seat: Seat, code: OrderCode): Phrase[] {
  const events: Event[] = [];
  const next = advanceAlone(view, seat, code, events);
  const hasRoom =
    playerAt(view, seat).needles < view.rules.mostNeedles || events.some(({ kind }) => kind === 'needle');
  const isSpareNeedle = (event: Event) => event.kind === 'pickup' && event.item === 'needle' && !hasRoom;
  const noteOn = ({ seat: other, team }: Player) =>
    phrase(team === playerAt(view, seat).team ? 'bomber.note.rescue' : 'bomber.note.burst', {
      who: { seat: other },
    });
  return [
    ...playersMet(view, seat, code)
      .filter(({ trapped }) => trapped)
      .map(noteOn),
    ...events.filter((event) => !isSpareNeedle(event)).flatMap((event) => gainNotes(view, event)),
    ...crownNotes(view, seat, code),
    ...crateNotes(next, seat),
  ];
}

function drawbacksOf(view: Position, seat: Seat, code: OrderCode, peril: Peril): Phrase[] {
  const next = advanceAlone(view, seat, code);
  const end = destinationOf(view, seat, code);
  const when = whenHit(view, firstHit(dangerMap(next), end) + 1);
  const blockers = marksOf(playersMet(view, seat, code).filter(({ trapped }) => !trapped));
  return [
    ...(peril === 'none'
      ? []
      : [phrase(`bomber.note.${peril === 'fatal' ? fateOf(view, seat, code) : peril}`, { when })]),
    ...blockers.map((who) => phrase('bomber.note.bump', { who })),
    ...(cellAt(view, end) & SPIKES ? [phrase('bomber.note.spikes')] : []),
  ];
}

/** What a blast that cannot be escaped will cost. */
function fateOf(view: Position, seat: Seat, code: OrderCode) {
  if (view.rules.playersReturn) return 'hit';
  if (isDeadly(view, seat, code)) return 'fatal';
  return view.rules.hearts > 1 ? 'heart' : 'trapped';
}

function playersMet(view: Position, seat: Seat, code: OrderCode): Player[] {
  const steps = pathOf(view, seat, code).slice(1);
  return view.players.filter((other) => view.rules.bumping && steps.includes(other.tile));
}

function gainNotes({ grid, rules }: Position, event: Event): Phrase[] {
  switch (event.kind) {
    case 'pickup':
      return [phrase('bomber.note.item', { item: itemName(rules, event.item) })];
    case 'push':
    case 'kick':
      return [phrase(`bomber.note.${event.kind}`, { tile: tileName(grid, event.to) })];
    case 'crown':
      return [phrase(rules.hasHill ? 'bomber.note.hill' : 'bomber.note.crown')];
    default:
      return [];
  }
}

function crownNotes(view: Position, seat: Seat, code: OrderCode): Phrase[] {
  if (view.crown === NOWHERE) return [];
  const isJumping = view.nextCrown !== NOWHERE;
  const routeTo = routesFrom(view, isJumping ? view.nextCrown : view.crown);
  const end = destinationOf(view, seat, code);
  const route = routeTo(end);
  const isNearer = effort(route) < effort(routeTo(playerAt(view, seat).tile));
  if (view.rules.hasHill) return isNearer && !isOnHill(view, end) ? [phrase('bomber.note.nearerHill')] : [];
  if (isJumping)
    return isNearer || route.steps === 0
      ? [phrase('bomber.note.nearerNextCrown', { steps: route.steps })]
      : [];
  return isNearer && route.steps > 0 ? [phrase('bomber.note.nearerCrown', { steps: route.steps })] : [];
}

/** Crates count only where a bomb for them could be dropped and escaped. */
function crateNotes(next: Position, seat: Seat): Phrase[] {
  const player = playerAt(next, seat);
  if (!isPlaying(player) || cellAt(next, player.tile) & SPIKES) return [];
  const { crates } = bombTargets(next, seat);
  return crates > 0 && hasWayOut(withBomb(next, seat), seat)
    ? [phrase('bomber.note.crates', { crates })]
    : [];
}

/** The turn that an order makes with each of one enemy's, while anyone else stands still. */
export function repliesTo(view: Position, seat: Seat, code: OrderCode, enemy: Seat): Step<Position, Event>[] {
  const orders = onlyOrder(view, seat, code);
  return legalCodes(view, enemy).map((reply) => {
    const events: Event[] = [];
    return { position: advance(view, orders.with(enemy, reply), undefined, events), events };
  });
}

/** The enemies who could get the seat hit or trapped this very turn: by a throw, on spikes, or by barring its way. */
function strikersOf(view: Position, seat: Seat, code: OrderCode): { seat: Seat }[] {
  const isHit = ({ events }: Step<Position, Event>) =>
    events.some((event) => (event.kind === 'hit' || event.kind === 'trap') && event.seat === seat);
  return enemiesOf(view, seat).flatMap((enemy) =>
    repliesTo(view, seat, code, enemy.seat).some(isHit) ? { seat: enemy.seat } : [],
  );
}
