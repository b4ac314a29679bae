import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Seat } from '../../kit/game.ts';
import { BOMB, BOX, SPIKES } from '../board/cell.ts';
import { tileName } from '../board/grid.ts';
import { destinationOf } from '../rules/legal.ts';
import { isDoomed, onLastLife } from '../safety/safety.ts';
import { dangerMap, firstHit } from '../stages/danger.ts';
import { targetOf } from '../stages/sticks.ts';
import {
  actionOf,
  DETONATE,
  DROP,
  NEEDLE,
  NO_ACTION,
  type OrderCode,
  STAY,
  THROW,
  withAction,
} from '../state/order-code.ts';
import { cellAt, enemiesOf, isPlaying, type Position, playerAt } from '../state/position.ts';
import { allOf, semicolons, whenHit } from './names.ts';
import { bombTargets, describeProspect, repliesTo } from './prospects.ts';
import { describeThrow } from './throws.ts';

/** A receipt: "💣 at C3, run to C5". */
export function describeOrder(view: Position, seat: Seat, code: OrderCode): Phrase {
  const from = playerAt(view, seat).tile;
  const to = destinationOf(view, seat, code);
  const walk = phrase(`bomber.order.${gaitOf(view, seat, code)}`, { tile: tileName(view.grid, to) });
  switch (actionOf(code)) {
    case DROP:
      return phrase('bomber.order.bomb', {
        emoji: view.rules.bombEmoji,
        tile: tileName(view.grid, from),
        walk,
      });
    case NEEDLE:
      return phrase('bomber.order.needle', { walk });
    case DETONATE:
      return phrase('bomber.order.detonate', { walk });
    case THROW:
      return phrase('bomber.order.throw', { tile: tileName(view.grid, targetOf(view, from, code)) });
    default:
      return walk;
  }
}

function gaitOf(view: Position, seat: Seat, code: OrderCode) {
  const cell = cellAt(view, destinationOf(view, seat, code));
  if (withAction(code, NO_ACTION) === STAY) return 'stay';
  if (cell & BOX) return 'push';
  if (cell & BOMB) return 'kick';
  return actionOf(code) === NO_ACTION ? 'walk' : 'run';
}

/** A hint's reason: "B3 is hit next turn; C2 is safe and reaches 2 crates". */
export function explainOrder(view: Position, seat: Seat, code: OrderCode): Phrase {
  const { tile } = playerAt(view, seat);
  const moves = firstHit(dangerMap(view), tile);
  const isFleeing = moves > 0 && destinationOf(view, seat, code) !== tile;
  return semicolons([
    ...(isFleeing
      ? [phrase('bomber.reason.threat', { tile: tileName(view.grid, tile), when: whenHit(view, moves) })]
      : []),
    ...actionReasons(view, seat, code),
    ...enemiesOf(view, seat).flatMap((enemy) => provedAgainst(view, seat, code, enemy.seat)),
    describeProspect(view, seat, code),
  ]);
}

function actionReasons(view: Position, seat: Seat, code: OrderCode): Phrase[] {
  switch (actionOf(code)) {
    case DROP:
      return [describeBomb(view, seat)];
    case NEEDLE:
      return [phrase('bomber.reason.needle')];
    case DETONATE:
      return [phrase('bomber.reason.detonate')];
    case THROW:
      return [describeThrow(view, seat, code)];
    default:
      return [];
  }
}

/** "a bomb on C3 hits 2 crates and threatens B". */
export function describeBomb(view: Position, seat: Seat): Phrase {
  const { crates, players } = bombTargets(view, seat);
  const { tile } = playerAt(view, seat);
  const isSudden = cellAt(view, tile) & SPIKES;
  const effects = [
    ...(isSudden ? [phrase('bomber.effect.atOnce')] : []),
    ...(crates > 0 ? [phrase('bomber.effect.crates', { crates })] : []),
    ...(players.length > 0 ? [phrase('bomber.effect.players', { who: players })] : []),
  ];
  return phrase('bomber.reason.bomb', {
    game: view.rules.id,
    tile: tileName(view.grid, tile),
    effects: effects.length > 0 ? allOf(effects) : phrase('bomber.effect.none'),
  });
}

/** Proved against each of the enemy's orders, and so only where no third player could interfere. */
function provedAgainst(view: Position, seat: Seat, code: OrderCode, enemy: Seat): Phrase[] {
  if (view.players.filter(isPlaying).length > 2) return [];
  const dooms = (position: Position) =>
    repliesTo(position, seat, code, enemy).every((next) => isDoomed(next.position, enemy));
  const who = { seat: enemy };
  if (dooms(view)) return [phrase('bomber.reason.noWayOut', { who })];
  return dooms(onLastLife(view, enemy))
    ? [phrase('bomber.reason.sureHit', { who, game: view.rules.id })]
    : [];
}
