import { at } from '../../at.ts';
import type { PadKey, Seat } from '../game.ts';
import { layOutPad, PAD_MOVES, type PadMove } from '../pad.ts';
import { readText } from '../typing/read.ts';
import { EITHER_WAY, readerFor } from './read-order.ts';
import { canAct } from './rules/legal.ts';
import { isHarmful } from './safety/safety.ts';
import {
  ACTION_WORDS,
  type Action,
  DETONATE,
  DROP,
  NEEDLE,
  NO_ACTION,
  parseOrder,
  THROW,
} from './state/order-code.ts';
import { isPlaying, type Position, playerAt } from './state/position.ts';

const MENU: PadKey = { kind: 'menu' };
const HELP: PadKey = { kind: 'help' };

export function pad(view: Position, seat?: Seat, armedWord?: string): PadKey[][] {
  const player = seat === undefined ? undefined : playerAt(view, seat);
  const isPossible = (action: Action) => !player || (isPlaying(player) && canAct(view, player, action));
  const mainAction = player?.trapped ? NEEDLE : DROP;
  // A trapped player who taps the neutral pad's bomb key means the needle, which has taken its place.
  const asked = armedWord === 'bomb' ? mainAction : ACTION_WORDS.indexOf(armedWord ?? '');
  const armed = asked > NO_ACTION && isPossible(asked) ? asked : NO_ACTION;

  function armKey(action: Action): PadKey {
    const emoji = at(['', view.rules.bombEmoji, '📍', '💥', '🧨'], action);
    const look = action === armed ? 'armed' : isPossible(action) ? 'plain' : 'blocked';
    return { kind: 'arm', emoji, action: at(ACTION_WORDS, action), look };
  }

  function moveKey(move: PadMove): PadKey {
    const input = inputFor(armed, move);
    const warning = seat === undefined ? undefined : warningFor(view, seat, input);
    return { kind: 'order', emoji: move.emoji, input, look: warning ?? (armed ? 'armed' : 'plain') };
  }

  const { secondKey } = view.rules;
  if (secondKey !== NO_ACTION) return layOutPad(moveKey, [armKey(mainAction), armKey(secondKey), MENU]);

  // Under the first rules, the detonator borrows the key of help while there is a use for it.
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

function warningFor(view: Position, seat: Seat, input: string): 'blocked' | 'deadly' | undefined {
  const read = readText(readerFor(view, seat), input);
  if ('refusal' in read) return 'blocked';
  return isHarmful(view, seat, parseOrder(read.order)) ? 'deadly' : undefined;
}
