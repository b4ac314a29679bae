import { at } from '../../../lib/at.ts';
import { type Phrase, phrase } from '../../../text/phrase.ts';
import { ranked } from '../../kit/choose.ts';
import type { Seat } from '../../kit/game.ts';
import { tileName } from '../board/grid.ts';
import { advanceAlone } from '../rules/engine.ts';
import { canAct, destinationOf, legalCodes } from '../rules/legal.ts';
import { bestWay, isHarmful } from '../safety/safety.ts';
import { dangerMap, firstHit } from '../stages/danger.ts';
import type { Event } from '../state/events.ts';
import {
  ACTION_WORDS,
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
} from '../state/order-code.ts';
import { type Position, playerAt } from '../state/position.ts';
import { marksOf, sentences, spellOrder, whenHit } from './names.ts';
import { describeBomb } from './orders.ts';
import { describeProspect, interestOf, PERILS, perilOf } from './prospects.ts';
import { describeThrows } from './throws.ts';

/** A message has room for about this many lines on players and orders. Orders past that are named by tile alone. */
const ROOM = 10;
const LINES_AN_ATTACK = 2;
/** Shared between the attacks. */
const EXAMPLES = 4;

/** What threatens the seat, and an order for each key of its pad that is not deadly. */
export function describeChoices(view: Position, seat: Seat, linesTaken = view.players.length): Phrase[] {
  const player = playerAt(view, seat);
  if (player.trapped && player.needles === 0)
    return [phrase('bomber.choice.helpless', { turns: player.trapped })];

  const attacks = [DROP, DETONATE].filter((action) => canAct(view, player, action));
  const throws = describeThrows(view, seat);
  const room = ROOM - linesTaken - LINES_AN_ATTACK * (attacks.length + throws.length);
  return [
    describeThreat(view, seat),
    ...describeWalks(view, seat, room),
    ...attacks.map((action) => describeAttack(view, seat, action, EXAMPLES / attacks.length)),
    ...throws,
  ];
}

function describeThreat(view: Position, seat: Seat): Phrase {
  const { trapped, tile } = playerAt(view, seat);
  if (trapped)
    return phrase(view.rules.needlesOnWalk ? 'bomber.choice.walkFree' : 'bomber.choice.trapped', {
      turns: trapped,
    });
  const moves = firstHit(dangerMap(view), tile);
  return moves
    ? phrase('bomber.choice.threat', { when: whenHit(view, moves) })
    : phrase('bomber.choice.calm');
}

/** One order with this action for each tile where the seat can end its move and live on. */
function survivable(view: Position, seat: Seat, action: Action): OrderCode[] {
  const codes = legalCodes(view, seat).filter(
    (code) => actionOf(code) === action && !isHarmful(view, seat, code),
  );
  const ends = new Set(codes.map((code) => destinationOf(view, seat, code)));
  const waysTo = (end: number) => codes.filter((code) => destinationOf(view, seat, code) === end);
  return [...ends].flatMap((end) => bestWay(view, seat, waysTo(end)) ?? []);
}

function describeWalks(view: Position, seat: Seat, room: number): Phrase[] {
  const isTrapped = playerAt(view, seat).trapped > 0;
  const walks = survivable(view, seat, isTrapped ? NEEDLE : NO_ACTION);
  if (walks.length === 0) return [phrase('bomber.choice.none')];
  const dullest = ranked(walks, (code) => interestOf(view, seat, code)).slice(room);
  const describe = (code: OrderCode) =>
    phrase('bomber.choice.walk', {
      order: spellOrder(view.rules, printOrder(code)),
      prospect: describeProspect(view, seat, code),
    });
  return [
    phrase('bomber.choice.heading'),
    ...walks.filter((code) => !dullest.includes(code)).map(describe),
    ...(dullest.length > 0 ? [nameByTile(view, seat, dullest)] : []),
  ];
}

/** The safest orders come first. */
function describeAttack(view: Position, seat: Seat, action: Action, mostExamples: number): Phrase {
  const effect = action === DROP ? describeBomb(view, seat) : describeDetonation(view, seat);
  const codes = ranked(survivable(view, seat, action), (code) => -PERILS.indexOf(perilOf(view, seat, code)));
  if (codes.length === 0) return phrase('bomber.choice.fatalAttack', { effect });

  const orders = codes.slice(0, mostExamples).map((code) =>
    phrase('bomber.choice.example', {
      order: spellOrder(view.rules, printOrder(code)),
      ...endOf(view, seat, code),
    }),
  );
  const attack = phrase('bomber.choice.attack', { effect, orders });
  const rest = codes.slice(mostExamples);
  return rest.length > 0 ? sentences([attack, nameByTile(view, seat, rest)]) : attack;
}

function endOf(view: Position, seat: Seat, code: OrderCode) {
  return { tile: tileName(view.grid, destinationOf(view, seat, code)), peril: perilOf(view, seat, code) };
}

/** Orders that share an action: "Or `bomb` with a tile: B2 and C1 ⚠️." */
function nameByTile(view: Position, seat: Seat, codes: readonly OrderCode[]): Phrase {
  const tiles = codes.map((code) => phrase('bomber.choice.tile', endOf(view, seat, code)));
  const word = at(ACTION_WORDS, actionOf(at(codes, 0)));
  return word
    ? phrase('bomber.choice.moreActions', { action: spellOrder(view.rules, word), tiles })
    : phrase('bomber.choice.moreWalks', { tiles });
}

function describeDetonation(view: Position, seat: Seat): Phrase {
  const events: Event[] = [];
  advanceAlone(view, seat, withAction(STAY, DETONATE), events);
  const blast = events.flatMap((event) => (event.kind === 'blast' ? event.tiles : []));
  const who = marksOf(view.players.filter((other) => blast.includes(other.tile)));
  const crates = events.filter(({ kind }) => kind === 'crate').length;
  return phrase('bomber.choice.detonation', { crates, who, players: who.length });
}
