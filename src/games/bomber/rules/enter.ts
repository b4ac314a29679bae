import { at } from '../../../lib/at.ts';
import type { Seat } from '../../kit/game.ts';
import { randomStream, type Seed } from '../../kit/random.ts';
import { fieldFor, freshCell, sameTile } from '../board/field.ts';
import { type Grid, NOWHERE, type Tile } from '../board/grid.ts';
import { ARRIVAL_SHIELD, arrivalTile, TURNS_A_STICK } from '../stages/party.ts';
import { copyPlayer, isPlaying, newPlayer, type Player, type Position } from '../state/position.ts';
import type { Ruleset } from '../state/ruleset.ts';
import { setUp } from './engine.ts';

export const MOST_ON_FIELD = 24;
const LOOKS = [...Array(26).keys()];

/** A field with the first players on it, placed in no order of seat. */
export function setUpField(rules: Ruleset, seed: Seed, seats: number): Position {
  const empty = setUp(rules, seed, [...Array(seats).keys()]);
  const position = { ...empty, players: empty.players.map(copyPlayer) };
  const random = randomStream(seed, 'starts');
  for (const player of random.shuffled(position.players)) player.tile = arrivalTile(position, random);
  return position;
}

/** Whoever steps back in keeps their points, their sticks and, if it is still free, their look. */
export function enter(before: Position, seat: Seat, seed: Seed): Position {
  if (seat > before.players.length)
    throw new RangeError(`The next seat is ${before.players.length}, not ${seat}`);
  const known = before.players[seat];
  if (known && isPlaying(known)) return before;
  const others = before.players.filter(isPlaying);
  const position = grownTo(before, fieldFor(others.length + 1), seed);
  const free = LOOKS.filter((look) => !others.some((other) => other.look === look));
  const player = {
    ...(known ?? newcomer(position, seat)),
    tile: arrivalTile(position, randomStream(seed, 'enter', position.turn, seat)),
    look: known && free.includes(known.look) ? known.look : at(free, 0),
    // Else to step out and in every turn would be a shield for ever.
    shield: known?.outAt === position.turn ? known.shield : ARRIVAL_SHIELD,
    outAt: 0,
    resigned: false,
    bumped: false,
  };
  return { ...position, players: position.players.toSpliced(seat, 1, player) };
}

/** With the sticks that were handed out before they came. */
function newcomer({ rules, turn }: Position, seat: Seat): Player {
  const sticks = Math.min(rules.mostSticks, rules.sticks + Math.floor((turn - 1) / TURNS_A_STICK));
  return { ...newPlayer(rules, seat, seat, NOWHERE), sticks };
}

/** Orders are relative to their players, so those already given mean the same on the larger field. */
function grownTo(position: Position, grid: Grid, seed: Seed): Position {
  if (grid.width <= position.grid.width) return position;
  const random = randomStream(seed, 'ring', grid.width);
  const moved = (tile: Tile) => sameTile(position.grid, grid, tile);
  const cells = Array.from(
    { length: grid.width * grid.height },
    (_, tile) => position.cells[sameTile(grid, position.grid, tile)] ?? freshCell(grid, tile, random),
  );
  return {
    ...position,
    grid,
    cells,
    bombs: position.bombs.map((bomb) => ({ ...bomb, tile: moved(bomb.tile) })),
    players: position.players.map((player) => ({ ...player, tile: moved(player.tile) })),
    crown: moved(position.crown),
  };
}
