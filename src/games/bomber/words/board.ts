import { at } from '../../../lib/at.ts';
import { type Phrase, phrase } from '../../../text/phrase.ts';
import { ranked } from '../../kit/choose.ts';
import type { Seat } from '../../kit/game.ts';
import { ANY_ITEM, BREAKABLE, itemIn, SOLID, tilesWith } from '../board/cell.ts';
import { NOWHERE, type Tile, tileName } from '../board/grid.ts';
import { isOver } from '../rules/outcome.ts';
import { dangerMap } from '../stages/danger.ts';
import { type Bomb, cellAt, isPlaying, NEVER, type Player, type Position } from '../state/position.ts';
import { describeChoices } from './choices.ts';
import { itemName, sentences } from './names.ts';
import { effort, type Route, routesFrom } from './routes.ts';
import { describeKit } from './seat.ts';

/** Lists are cut to the nearest few, since a message holds 2,000 characters and alt text 1,024. */
const MOST_BOMBS = 6;
const MOST_ITEMS = 3;
const MOST_CRATES = 4;

export function describeBoard(view: Position, seat?: Seat): Phrase[] {
  const me = view.players.find((player) => player.seat === seat && isPlaying(player) && !isOver(view));
  const routeTo = me && routesFrom(view, me.tile);
  return [
    phrase(isOver(view) ? 'bomber.board.final' : 'bomber.board.turn', {
      turn: view.turn,
      lastTurn: view.lastTurn,
      last: tileName(view.grid, view.cells.length - 1),
      crates: view.cells.filter((cell) => cell & BREAKABLE).length,
    }),
    ...view.players.map((player) => describePlayer(view, player, me)),
    ...describeCrown(view, routeTo),
    ...describeBombs(view, routeTo),
    ...describeItems(view, routeTo),
    ...(me ? [...describeCrates(view, routeTo), ...describeChoices(view, me.seat)] : []),
  ];
}

type RouteTo = ((tile: Tile) => Route) | undefined;

const nearness = (routeTo: RouteTo, tile: Tile) => (routeTo ? -effort(routeTo(tile)) : 0);

function describePlayer(view: Position, player: Readonly<Player>, me?: Readonly<Player>): Phrase {
  const { seat, score, team, tile } = player;
  if (!isPlaying(player)) return phrase('bomber.board.out', { who: { seat }, score });
  return phrase('bomber.board.player', {
    who: { seat },
    side: seat === me?.seat ? 'you' : team === me?.team ? 'mate' : 'other',
    tile: tileName(view.grid, tile),
    score,
    kit: describeKit(view, seat),
  });
}

function describeCrown(view: Position, routeTo: RouteTo): Phrase[] {
  if (view.crown === NOWHERE) return [];
  const tile = tileName(view.grid, view.crown);
  const { nextCrown } = view;
  const isUntold = nextCrown === NOWHERE && !isOver(view);
  const jump = view.rules.crownJumps.find((turn) => turn >= view.turn && isUntold) ?? 0;
  const onCrate = String((cellAt(view, view.crown) & BREAKABLE) !== 0);
  const crown = phrase('bomber.board.crown', {
    tile,
    onCrate,
    jump,
    steps: 0,
    crates: 0,
    ...routeTo?.(view.crown),
  });
  if (nextCrown === NOWHERE || isOver(view)) return [crown];
  const next = { tile: tileName(view.grid, nextCrown), steps: routeTo?.(nextCrown).steps ?? 0 };
  return [sentences([crown, phrase('bomber.board.nextCrown', next)])];
}

export function describeBombs(view: Position, routeTo: RouteTo, isTold = (_: Bomb) => true): Phrase[] {
  const { countdowns } = dangerMap(view);
  const bombs = view.bombs
    .map((bomb, index) => ({ ...bomb, moves: at(countdowns, index) }))
    .filter(isTold)
    .sort((a, b) => nearness(routeTo, b.tile) - nearness(routeTo, a.tile) || a.moves - b.moves)
    .slice(0, MOST_BOMBS)
    .map(({ tile, reach, moves }) =>
      phrase('bomber.board.bomb', {
        tile: tileName(view.grid, tile),
        reach,
        moves: moves === NEVER ? 0 : moves,
      }),
    );
  const more = view.bombs.filter(isTold).length - bombs.length;
  return bombs.length > 0 ? [phrase('bomber.board.bombs', { game: view.rules.id, bombs, more })] : [];
}

function describeItems(view: Position, routeTo: RouteTo): Phrase[] {
  const loose = tilesWith(view.cells, ANY_ITEM).flatMap((tile) => {
    const item = itemIn(cellAt(view, tile));
    return item && !(cellAt(view, tile) & SOLID) ? { item, tile } : [];
  });
  const items = ranked(loose, ({ tile }) => nearness(routeTo, tile))
    .slice(0, MOST_ITEMS)
    .map(({ item, tile }) =>
      phrase('bomber.board.item', { item: itemName(view.rules, item), tile: tileName(view.grid, tile) }),
    );
  return items.length > 0 ? [phrase('bomber.board.items', { items, more: loose.length - items.length })] : [];
}

function describeCrates(view: Position, routeTo: RouteTo): Phrase[] {
  const crates = ranked(tilesWith(view.cells, BREAKABLE), (tile) => nearness(routeTo, tile))
    .slice(0, MOST_CRATES)
    .map((tile) => {
      const name = tileName(view.grid, tile);
      const item = itemIn(cellAt(view, tile));
      return item ? phrase('bomber.board.crate', { tile: name, item: itemName(view.rules, item) }) : name;
    });
  return crates.length > 0 ? [phrase('bomber.board.crates', { crates })] : [];
}
