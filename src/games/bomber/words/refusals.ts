import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Seat } from '../../kit/game.ts';
import { BOMB, BOX, CRATE, RUBBLE, SOLID } from '../board/cell.ts';
import { type Heading, NOWHERE, neighbour, type Tile, tileName } from '../board/grid.ts';
import { canAct, canEnter } from '../rules/legal.ts';
import { type Action, DROP, NEEDLE, NO_ACTION, THROW } from '../state/order-code.ts';
import { cellAt, type Position, playerAt } from '../state/position.ts';
import { spellOrder } from './names.ts';

/** Why the seat cannot take this action now, or cannot leave its bubble; nothing if it can. */
export function whyNoAction(
  position: Position,
  seat: Seat,
  action: Action,
  walks: boolean,
): Phrase | undefined {
  const player = playerAt(position, seat);
  const game = position.rules.id;
  if (player.trapped && action !== NEEDLE && (walks || action !== NO_ACTION)) {
    return phrase('bomber.refusal.trapped', { needles: player.needles });
  }
  if (canAct(position, player, action)) return undefined;
  if (action === DROP) {
    return phrase(player.inHand > 0 ? 'bomber.refusal.bombHere' : 'bomber.refusal.noBomb', { game });
  }
  if (action === THROW)
    return phrase(position.rules.mostSticks > 0 ? 'bomber.refusal.noStick' : 'bomber.refusal.noThrow');
  if (action === NEEDLE)
    return phrase(player.needles > 0 ? 'bomber.refusal.notTrapped' : 'bomber.refusal.noNeedle');
  return phrase('bomber.refusal.noRemote');
}

export function whyNoAim({ rules }: Position): Phrase {
  return phrase('bomber.refusal.noAim', { example: spellOrder(rules, 'throw up left') });
}

export function whyNoLanding({ grid }: Position, target: Tile): Phrase {
  return target === NOWHERE
    ? phrase('bomber.refusal.throwOffBoard')
    : phrase('bomber.refusal.throwOnPillar', { tile: tileName(grid, target) });
}

/** Names the first thing in the way of a walk that is not legal. */
export function whyNoWalk(position: Position, seat: Seat, steps: readonly Heading[]): Phrase {
  const player = playerAt(position, seat);
  let { tile } = player;
  for (const heading of steps) {
    if (tile !== player.tile && cellAt(position, tile) & SOLID) break;
    tile = neighbour(position.grid, tile, heading);
    if (!canEnter(position, player, tile, heading)) return obstacleOn(position, tile);
  }
  return phrase('bomber.refusal.shoveEndsWalk');
}

function obstacleOn(position: Position, tile: Tile): Phrase {
  if (tile === NOWHERE) return phrase('bomber.refusal.edge');
  const things = { crate: CRATE, box: BOX, rubble: RUBBLE, bomb: BOMB };
  const thing = Object.entries(things).find(([, flag]) => cellAt(position, tile) & flag)?.[0] ?? 'pillar';
  return phrase('bomber.refusal.blocked', {
    game: position.rules.id,
    thing,
    tile: tileName(position.grid, tile),
  });
}
