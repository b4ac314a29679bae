import type { Seat } from '../../../kit/game.ts';
import { onlyOrder } from '../../rules/engine.ts';
import { legalCodes } from '../../rules/legal.ts';
import { onLastLife } from '../../safety/safety.ts';
import { type OrderCode, STAY } from '../../state/order-code.ts';
import { alone, isPlaying, type Position, playerAt } from '../../state/position.ts';

import { isWithinReach } from '../tactics/enemies.ts';
import { isWastedThrow } from '../tactics/strikes.ts';
import type { Lookahead } from './lookahead.ts';
import { GRAVE, isInPeril, peril, worth } from './worth.ts';

/** The seat's orders that are not sure to hurt it, best first for a player with the board to themselves. */
export function sensibleOrders(look: Lookahead, position: Position, seat: Seat): OrderCode[] {
  const empty = alone(onLastLife(position, seat), seat);
  const rated = legalCodes(position, seat)
    .filter((order) => !isWastedThrow(position, seat, order))
    .map((order) => {
      const after = look.play(empty, onlyOrder(position, seat, order));
      const player = playerAt(after, seat);
      const analysis = look.analyse(after);
      const danger = peril(after, analysis, player);
      return { order, isGrave: danger > GRAVE, value: worth(after, analysis, player) - 50 * danger };
    });
  const viable = rated.filter(({ isGrave }) => !isGrave);
  return (viable.length > 0 ? viable : rated).sort((a, b) => b.value - a.value).map(({ order }) => order);
}

/** A guess at everyone's order: each does what is best for them alone. */
export function likelyOrders(look: Lookahead, position: Position, ...except: Seat[]): OrderCode[] {
  return position.players.map((player) =>
    isPlaying(player) && !except.includes(player.seat)
      ? (sensibleOrders(look, position, player.seat)[0] ?? STAY)
      : STAY,
  );
}

/** Those of the orders that the fewest of the others' next orders would leave with no way out: none, at best.
 * A player who can afford a hit keeps them all. */
export function safestOrders(
  look: Lookahead,
  position: Position,
  seat: Seat,
  orders: readonly OrderCode[],
  ignored?: Seat,
): OrderCode[] {
  const { hearts, needles, trapped } = playerAt(position, seat);
  if (hearts > 2 || (needles > 0 && !trapped && position.rules.hitPoints > 0)) return [...orders];
  const threats = position.players
    .filter((other) => other.seat !== ignored && isWithinReach(position, seat, other))
    .flatMap((other) =>
      legalCodes(position, other.seat).map((reply) => onlyOrder(position, other.seat, reply)),
    );
  const risks = orders.map(
    (order) =>
      threats.filter((threat) => isInPeril(look, look.play(position, threat.with(seat, order)), seat)).length,
  );
  const least = Math.min(...risks);
  return orders.filter((_, index) => risks[index] === least);
}
