import { at } from '../../lib/at.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import { best } from '../kit/choose.ts';
import { DIRECTIONS, isDirection } from '../kit/directions.ts';
import type { Seat } from '../kit/game.ts';
import { CROWN, type Intent, type Way } from '../typing/intent.ts';
import type { Reader } from '../typing/read.ts';
import { SOLID } from './board/cell.ts';
import {
  columnOf,
  type Grid,
  type Heading,
  NOWHERE,
  opposite,
  readTile,
  rowOf,
  type Tile,
  tileName,
} from './board/grid.ts';
import { canAct, destinationOf, legalCodes } from './rules/legal.ts';
import { bestWay, isDeadly } from './safety/safety.ts';
import { canLandOn, targetOf } from './stages/sticks.ts';
import {
  ACTION_WORDS,
  actionOf,
  DROP,
  NEEDLE,
  NO_ACTION,
  type OrderCode,
  orderCode,
  printOrder,
  THROW,
  throwCode,
} from './state/order-code.ts';
import { cellAt, isPlaying, type Position, playerAt } from './state/position.ts';
import { spellOrder } from './words/names.ts';
import { whyNoAction, whyNoAim, whyNoLanding, whyNoWalk } from './words/refusals.ts';
import { effort, routesFrom } from './words/routes.ts';

/** In a pad's input: go round the corner by whichever way is better. */
export const EITHER_WAY = 'corner';

/** The steps of a way. */
interface Route {
  readonly steps: readonly Heading[];
  /** Whether the player named only where to end up, and not which way to go round. */
  readonly eitherWay: boolean;
}

export function readerFor(position: Position, seat: Seat): Reader {
  return {
    columns: position.grid.width,
    example: spellOrder(position.rules, 'bomb down'),
    resolve(intent) {
      const found = whyNoOrder(position, seat, intent) ?? findWithCrown(position, seat, intent);
      return typeof found === 'number' ? { order: printOrder(found) } : { refusal: found };
    },
  };
}

function whyNoOrder(
  position: Position,
  seat: Seat,
  { action, aim, walk, orbit }: Intent,
): Phrase | undefined {
  const { grid, cells } = position;
  if (!isPlaying(playerAt(position, seat))) return phrase('bomber.refusal.out');
  if (action === 'fire' || orbit) return phrase('typing.onlyInTanks');
  if ([...aim, ...walk].includes(CROWN) && position.crown === NOWHERE) return phrase('typing.noCrown');
  if (![...aim, ...walk].some((part) => readTile(grid, part) === NOWHERE)) return undefined;
  return phrase('bomber.refusal.noSuchTile', { last: tileName(grid, cells.length - 1) });
}

/** The crown stands for its tile. A walk to it alone goes as near as one turn allows. */
function findWithCrown(position: Position, seat: Seat, intent: Intent): OrderCode | Phrase {
  const { grid, crown } = position;
  const named = (way: Way, tile: Tile) =>
    way.map((part) => (part === CROWN ? tileName(grid, tile).toLowerCase() : part));
  const walkTo = (tile: Tile) =>
    findCode(position, seat, { ...intent, aim: named(intent.aim, crown), walk: named(intent.walk, tile) });
  const direct = walkTo(crown);
  if (typeof direct === 'number' || intent.walk.join() !== CROWN) return direct;

  const routeTo = routesFrom(position, crown);
  const endOf = (code: OrderCode) => destinationOf(position, seat, code);
  const remaining = (tile: Tile) => effort(routeTo(tile));
  const walks = legalCodes(position, seat).filter((code) => actionOf(code) !== THROW);
  const nearer = [...new Set(walks.map(endOf))].filter(
    (tile) => remaining(tile) < remaining(playerAt(position, seat).tile),
  );
  const found = nearer.map(walkTo);
  const codes = found.filter((code) => typeof code === 'number');
  if (codes.length === 0)
    return found[0] ?? phrase(position.rules.hasHill ? 'bomber.party.noNearer' : 'typing.noNearer');
  const safe = codes.filter((code) => !isDeadly(position, seat, code));
  return best(safe.length > 0 ? safe : codes, (code) => -remaining(endOf(code)));
}

function findCode(position: Position, seat: Seat, intent: Intent): OrderCode | Phrase {
  const { grid, rules } = position;
  const player = playerAt(position, seat);
  const aim = routeOf(grid, player.tile, intent.aim).steps;
  const { steps, eitherWay } = routeOf(grid, player.tile, intent.walk);
  const walks = steps.length > 0;
  const named = ACTION_WORDS.indexOf(intent.action ?? '');
  const walksOutByNeedle = walks && rules.needlesOnWalk && canAct(position, player, NEEDLE);
  const action = named === NO_ACTION && walksOutByNeedle ? NEEDLE : named;

  const impossible = whyNoAction(position, seat, action, walks);
  if (impossible) return impossible;
  if (action === THROW) return walks ? phrase('typing.throwerStands') : findThrow(position, seat, aim);
  // "Down, bomb" may well mean a bomb on the tile below, and to guess wrong could kill.
  if (action === DROP && (aim.length > 0 || (walks && intent.walksFirst))) {
    return phrase('typing.dropsHere', { game: rules.id, tile: tileName(grid, player.tile) });
  }
  if (intent.stays && walks) return phrase('bomber.refusal.twoWalks');
  if (steps.length > rules.steps) return phrase('bomber.refusal.tooFar', { steps: rules.steps });
  if (turnsBack(steps)) return phrase('bomber.refusal.turnsBack');

  const legal = legalCodes(position, seat);
  const ways = [steps, steps.toReversed()]
    .map((way) => orderCode(action, ...way))
    .filter((code) => legal.includes(code));
  const code = eitherWay || intent.eitherWay ? bestWay(position, seat, [...new Set(ways)]) : ways[0];
  if (code === undefined) return whyNoWalk(position, seat, steps);
  const shoves = walks && cellAt(position, destinationOf(position, seat, code)) & SOLID;
  return intent.shoves && !shoves ? phrase('typing.nothingToShove') : code;
}

function findThrow(position: Position, seat: Seat, aim: readonly Heading[]): OrderCode | Phrase {
  if (aim.length !== 2 || turnsBack(aim)) return whyNoAim(position);
  const code = throwCode(at(aim, 0), at(aim, 1));
  const target = targetOf(position, playerAt(position, seat).tile, code);
  return canLandOn(position, target) ? code : whyNoLanding(position, target);
}

const turnsBack = ([first, second]: readonly Heading[]) => first !== undefined && second === opposite(first);

/** A tile is walked to from wherever the steps before it lead, so "down to C4" is one step if that is below. */
function routeOf(grid: Grid, start: Tile, way: Way): Route {
  const steps: Heading[] = [];
  let eitherWay = false;
  const taken = (heading: Heading) => steps.filter((step) => step === heading).length;
  for (const part of way) {
    if (isDirection(part)) {
      steps.push(DIRECTIONS.indexOf(part));
      continue;
    }
    const tile = readTile(grid, part) ?? NOWHERE;
    const down = rowOf(grid, tile) - rowOf(grid, start);
    const right = columnOf(grid, tile) - columnOf(grid, start);
    const rest = [-down, down, -right, right].flatMap((count, heading) =>
      Array<Heading>(Math.max(0, count - taken(heading) + taken(opposite(heading)))).fill(heading),
    );
    eitherWay ||= rest.length === 2;
    steps.push(...rest);
  }
  return { steps, eitherWay };
}
