import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Seat } from '../../game.ts';
import { dangerMap, firstHit } from '../danger.ts';
import { advanceAlone } from '../engine.ts';
import { hasWayOut } from '../escape.ts';
import type { Event } from '../events.ts';
import { tileName } from '../grid.ts';
import { destinationOf, legalCodes } from '../legal.ts';
import {
  type Action,
  actionOf,
  DETONATE,
  DROP,
  NEEDLE,
  NO_ACTION,
  type OrderCode,
  printOrder,
  STAY,
  withAction,
} from '../order-code.ts';
import { type Position, playerAt } from '../position.ts';
import { bestWay, isDeadly } from '../safety.ts';
import { canDetonate, canDrop } from '../stages/bombs.ts';
import { marksOf, spellOrder } from './names.ts';
import { describeBomb } from './orders.ts';
import { describeProspect } from './prospects.ts';

/** What threatens the seat, and every order worth giving, as it should be typed. */
export function describeChoices(view: Position, seat: Seat): Phrase[] {
  const player = playerAt(view, seat);
  if (player.trapped && player.needles === 0)
    return [phrase('bomber.choice.helpless', { turns: player.trapped })];

  const walks = soundOrders(view, seat, player.trapped ? NEEDLE : NO_ACTION);
  const moves = firstHit(dangerMap(view), player.tile);
  return [
    player.trapped
      ? phrase('bomber.choice.trapped', { turns: player.trapped })
      : phrase('bomber.choice.threat', { moves }),
    phrase(walks.length > 0 ? 'bomber.choice.heading' : 'bomber.choice.none'),
    ...walks.map((code) =>
      phrase('bomber.choice.walk', {
        order: spellOrder(view.rules, printOrder(code)),
        prospect: describeProspect(view, seat, code),
      }),
    ),
    ...(canDrop(view, player) ? [describeDrop(view, seat)] : []),
    ...(canDetonate(view, player) ? [describeDetonation(view, seat)] : []),
  ];
}

/** One order with this action for each tile where the seat can end its move and live on. */
function soundOrders(view: Position, seat: Seat, action: Action): OrderCode[] {
  const codes = legalCodes(view, seat).filter((code) => actionOf(code) === action);
  const free = codes.filter((code) => hasWayOut(advanceAlone(view, seat, code), seat));
  const sound = free.length > 0 ? free : codes.filter((code) => !isDeadly(view, seat, code));
  const ends = new Set(sound.map((code) => destinationOf(view, seat, code)));
  const waysTo = (end: number) => sound.filter((code) => destinationOf(view, seat, code) === end);
  return [...ends].flatMap((end) => bestWay(view, seat, waysTo(end)) ?? []);
}

const MOST_EXAMPLES = 4;

/** Those that end clear of every blast come first. */
function examplesOf(view: Position, seat: Seat, action: Action): Phrase[] {
  const isExposed = (code: OrderCode) => {
    const next = advanceAlone(view, seat, code);
    return Number(firstHit(dangerMap(next), playerAt(next, seat).tile) > 0);
  };
  return soundOrders(view, seat, action)
    .sort((a, b) => isExposed(a) - isExposed(b))
    .slice(0, MOST_EXAMPLES)
    .map((code) =>
      phrase('bomber.choice.example', {
        order: spellOrder(view.rules, printOrder(code)),
        tile: tileName(view.grid, destinationOf(view, seat, code)),
        exposed: isExposed(code),
      }),
    );
}

function describeDrop(view: Position, seat: Seat): Phrase {
  const orders = examplesOf(view, seat, DROP);
  return phrase('bomber.choice.action', { effect: describeBomb(view, seat), orders, count: orders.length });
}

function describeDetonation(view: Position, seat: Seat): Phrase {
  const events: Event[] = [];
  advanceAlone(view, seat, withAction(STAY, DETONATE), events);
  const blast = events.flatMap((event) => (event.kind === 'blast' ? event.tiles : []));
  const who = marksOf(view.players.filter((other) => blast.includes(other.tile)));
  const crates = events.filter(({ kind }) => kind === 'crate').length;
  const orders = examplesOf(view, seat, DETONATE);
  const effect = phrase('bomber.choice.detonation', { crates, who, players: who.length });
  return phrase('bomber.choice.action', { effect, orders, count: orders.length });
}
