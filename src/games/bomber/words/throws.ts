import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Seat } from '../../kit/game.ts';
import { BREAKABLE } from '../board/cell.ts';
import { tileName } from '../board/grid.ts';
import { destinationOf, legalCodes } from '../rules/legal.ts';
import { isHarmful } from '../safety/safety.ts';
import { traceThrow } from '../stages/sticks.ts';
import { actionOf, type OrderCode, THROW } from '../state/order-code.ts';
import { cellAt, isPlaying, type Position, playerAt } from '../state/position.ts';
import { allOf, semicolons, sentences, spellOrder } from './names.ts';

/** Throws past this many are named by tile alone. */
const MOST_DESCRIBED = 2;
/** In a crowd, the players named for one throw. */
const MOST_COVERED = 3;

/** What a throw does, with the bombs that it sets off, and how much that is worth telling. */
function weigh(view: Position, seat: Seat, code: OrderCode) {
  const me = playerAt(view, seat);
  const { tile, blasted, bombs } = traceThrow(view, me, code);
  const crates = blasted.filter((each) => cellAt(view, each) & BREAKABLE).length;
  const covers = view.players
    .filter((other) => other !== me && isPlaying(other) && other.shield === 0)
    .map((other) => {
      const ends = new Set(
        legalCodes(view, other.seat).map((reply) => destinationOf(view, other.seat, reply)),
      );
      ends.delete(me.tile);
      const covered = blasted.filter((each) => ends.has(each)).length;
      return { who: { seat: other.seat }, covered, tiles: ends.size, side: other.team === me.team ? -1 : 1 };
    })
    .filter(({ covered }) => covered > 0);
  const likeliest = covers
    .toSorted((a, b) => b.covered / b.tiles - a.covered / a.tiles)
    .slice(0, MOST_COVERED);
  const effects = [
    ...covers
      .filter((cover) => likeliest.includes(cover))
      .map((cover) => phrase('bomber.effect.covers', cover)),
    ...(bombs > 0 ? [phrase('bomber.effect.setsOff', { bombs })] : []),
    ...(crates > 0 ? [phrase('bomber.effect.crates', { crates })] : []),
  ];
  return {
    tile: tileName(view.grid, tile),
    effects: effects.length > 0 ? allOf(effects) : phrase('bomber.effect.nothing'),
    interest: covers.reduce(
      (sum, { covered, tiles, side }) => sum + (side * covered) / tiles,
      (crates + bombs) / 100,
    ),
  };
}

/** "dynamite on C4 covers 3 of B’s 7 tiles and hits 1 crate". B's tiles are those on which it can end the turn. */
export function describeThrow(view: Position, seat: Seat, code: OrderCode): Phrase {
  const { tile, effects } = weigh(view, seat, code);
  return phrase('bomber.reason.throw', { tile, effects });
}

/** A line on the throws that the seat can make unhurt, the most promising first; none if it has no stick. */
export function describeThrows(view: Position, seat: Seat): Phrase[] {
  const legal = legalCodes(view, seat).filter((code) => actionOf(code) === THROW);
  if (legal.length === 0) return [];
  const throws = legal
    .filter((code) => !isHarmful(view, seat, code))
    .map((code) => weigh(view, seat, code))
    .sort((a, b) => b.interest - a.interest);
  if (throws.length === 0)
    return [phrase(view.rules.playersReturn ? 'bomber.party.noThrow' : 'bomber.choice.noThrow')];

  const action = spellOrder(view.rules, 'throw');
  const best = throws
    .slice(0, MOST_DESCRIBED)
    .map(({ tile, effects }) => phrase('bomber.choice.throw', { action, tile, effects }));
  const tiles = throws.slice(MOST_DESCRIBED).map(({ tile }) => tile);
  return [
    sentences([
      phrase('bomber.choice.throws', { throws: semicolons(best) }),
      ...(tiles.length > 0 ? [phrase('bomber.choice.moreActions', { action, tiles })] : []),
    ]),
  ];
}
