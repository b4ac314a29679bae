import { at } from '../../lib/at.ts';
import { DIRECTIONS } from '../kit/directions.ts';
import type { PadKey, Seat } from '../kit/game.ts';
import { layOutPad, PAD_MOVES, type PadMove } from '../kit/pad.ts';
import { type Reading, readOrGuess } from '../typing/read.ts';
import { EITHER_WAY, readerFor } from './read-order.ts';
import { canAct, legalCodes } from './rules/legal.ts';
import { bestWay, isHarmful } from './safety/safety.ts';
import {
  ACTION_WORDS,
  type Action,
  DETONATE,
  DROP,
  NEEDLE,
  NO_ACTION,
  type OrderCode,
  orderCode,
  printOrder,
  THROW,
  throwCode,
} from './state/order-code.ts';
import { isPlaying, type Player, type Position, playerAt } from './state/position.ts';

const MENU: PadKey = { kind: 'menu' };
const HELP: PadKey = { kind: 'help' };

/** By `input`, every move with every action. */
const KEYS = new Map(
  [...ACTION_WORDS.keys()].flatMap((action) =>
    PAD_MOVES.map((move) => [inputFor(action, move), { action, move }]),
  ),
);

export function readKey(view: Position, seat: Seat, input: string, armedWord?: string): Reading {
  const key = KEYS.get(input);
  if (!key) return readOrGuess(readerFor(view, seat), input);
  const action = key.action || armedAction(view, playerAt(view, seat), armedWord);
  const code = codeFor(view, seat, legalCodes(view, seat), action, key.move);
  // A blocked key is refused as its words would be, with the same reason and suggestions.
  return code === undefined
    ? readOrGuess(readerFor(view, seat), inputFor(action, key.move))
    : { order: printOrder(code) };
}

export function pad(view: Position, seat?: Seat, armedWord?: string): PadKey[][] {
  const player = seat === undefined ? undefined : playerAt(view, seat);
  const legal = player ? legalCodes(view, player.seat) : [];
  const mainAction = mainActionOf(player);
  const armed = armedAction(view, player, armedWord);

  function armKey(action: Action): PadKey {
    const emoji = at(['', view.rules.bombEmoji, '📍', '💥', '🧨'], action);
    const look = action === armed ? 'armed' : isPossible(view, player, action) ? 'plain' : 'blocked';
    return { kind: 'arm', emoji, action: at(ACTION_WORDS, action), look };
  }

  function moveKey(move: PadMove): PadKey {
    const { emoji } = move;
    const input = inputFor(armed, move);
    const look = armed ? 'armed' : 'plain';
    if (seat === undefined) return { kind: 'order', emoji, input, look };
    const code = codeFor(view, seat, legal, armed, move);
    if (code === undefined) return { kind: 'order', emoji, input, look: 'blocked' };
    const order = printOrder(code);
    return { kind: 'order', emoji, input, order, look: isHarmful(view, seat, code) ? 'deadly' : look };
  }

  const { secondKey } = view.rules;
  if (secondKey !== NO_ACTION) return layOutPad(moveKey, [armKey(mainAction), armKey(secondKey), MENU]);

  // With no second key, the detonator borrows the key of help while there is a use for it.
  const hasDetonator = (player ? [player] : view.players).some(
    (each) => isPlaying(each) && canAct(view, each, DETONATE),
  );
  const side = [armKey(mainAction), MENU, hasDetonator ? armKey(DETONATE) : HELP] as const;
  return view.rules.steps > 1 ? layOutPad(moveKey, side) : layOutCross(moveKey, side);
}

/** The one-step moves as a cross, with the side keys in its corners. */
function layOutCross(keyFor: (move: PadMove) => PadKey, side: readonly [PadKey, PadKey, PadKey]): PadKey[][] {
  const keys = PAD_MOVES.filter(({ steps }) => steps.length <= 1).map(keyFor);
  return [[side[0], at(keys, 0), side[1]], keys.slice(1, 4), [side[2], at(keys, 4)]];
}

function inputFor(action: Action, { steps }: PadMove): string {
  const isDiagonal = new Set(steps).size === 2;
  return [at(ACTION_WORDS, action), isDiagonal && action !== THROW && EITHER_WAY, steps.join(' ') || 'stay']
    .filter(Boolean)
    .join(' ');
}

const mainActionOf = (player?: Player): Action => (player?.trapped ? NEEDLE : DROP);

function isPossible(view: Position, player: Player | undefined, action: Action): boolean {
  return !player || (isPlaying(player) && canAct(view, player, action));
}

export function armedAction(view: Position, player: Player | undefined, word = ''): Action {
  // A trapped player who taps the neutral pad's bomb key means the needle, which has taken its place.
  const asked = word === 'bomb' ? mainActionOf(player) : ACTION_WORDS.indexOf(word);
  return asked > NO_ACTION && isPossible(view, player, asked) ? asked : NO_ACTION;
}

/** Which of the seat's legal orders a move with an action is. A diagonal goes round by the better way. */
function codeFor(
  view: Position,
  seat: Seat,
  legal: readonly OrderCode[],
  action: Action,
  { steps }: PadMove,
): OrderCode | undefined {
  const [first, second] = steps.map((step) => DIRECTIONS.indexOf(step));
  const isLegal = (code: OrderCode) => legal.includes(code);
  if (first === undefined) return [orderCode(action)].find(isLegal);
  if (action === THROW) return [throwCode(first, second ?? first)].find(isLegal);
  const usesNeedle = view.rules.needlesOnWalk && canAct(view, playerAt(view, seat), NEEDLE);
  const taken = action || (usesNeedle ? NEEDLE : NO_ACTION);
  const ways = [orderCode(taken, first, second)];
  if (second !== undefined && second !== first) ways.push(orderCode(taken, second, first));
  return bestWay(view, seat, ways.filter(isLegal));
}
