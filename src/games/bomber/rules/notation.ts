import { at } from '../../../lib/at.ts';
import type { Seat } from '../../kit/game.ts';
import { BOMB, type Cell, FLOOR, RUBBLE, tilesWith } from '../board/cell.ts';
import { makeGrid, NOWHERE, type Tile } from '../board/grid.ts';
import { CELLS, drawCell, readCell } from '../board/symbols.ts';
import { type Bomb, countBombs, NEVER, newPlayer, type Player, type Position } from '../state/position.ts';
import type { Ruleset } from '../state/ruleset.ts';
import { PARTY, RULESETS } from './rulesets.ts';

/*
 * A position as text, explained in docs/developers/arena.md. Whatever is usual is left out:
 *
 *   bomber turn=4
 *   Aa2 .  x+
 *   .   #  *
 *   .   b1 B
 *   B: score=1 reach=3 bumped
 */

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** After Z come A' to Z', and then A''. */
const nameOf = (seat: Seat) => at(LETTERS, seat % LETTERS.length) + "'".repeat(seat / LETTERS.length);
const seatOf = (name: string) =>
  LETTERS.indexOf(name.charAt(0).toUpperCase()) + LETTERS.length * (name.length - 1);
const BARE_FLOOR = '.';
const CROWN = '*';
const NEXT_CROWN = '@';
const PLAYER = /[A-Z]'*/g;
/** The reach that goes unsaid, the same in every game so that a drawing means one thing. */
const USUAL_REACH = 2;
/** Owner, fuse (`?` if remote), and any unusual reach. */
const BOMB_SYMBOL = /([a-z]'*)(\d+|\?)(?:\/(\d+))?/g;

type Fields = Record<string, number | boolean>;

export function print(position: Position): string {
  const { rules, grid, turn, lastTurn, players } = position;
  const tiles = drawTiles(position);
  const columnWidth = Math.max(...tiles.map((symbols) => symbols.length));
  const rows = Array.from({ length: grid.height }, (_, y) =>
    tiles
      .slice(y * grid.width, (y + 1) * grid.width)
      .map((symbols) => symbols.padEnd(columnWidth))
      .join(' ')
      .trimEnd(),
  );
  const details = players.flatMap((player) => {
    const usual = usualPlayer(rules, position.bombs, player.seat, player.tile, player.capacity);
    const fields = printFields(player, { ...usual, capacity: rules.bombs });
    return fields.length > 0 || player.tile === NOWHERE
      ? [[`${nameOf(player.seat)}:`, ...fields].join(' ')]
      : [];
  });
  const heading = [rules.id, ...printFields({ rules: rules.version, turn, lastTurn }, usualHeading(rules))];
  return [heading.join(' '), ...rows, ...details].join('\n');
}

const usualHeading = ({ lastTurn }: Ruleset) => ({ rules: 1, turn: 1, lastTurn });

/** On each tile: its players, its bombs, the cell itself, and the crowns. */
function drawTiles({ cells, players, bombs, turn, crown, nextCrown }: Position): string[] {
  const tiles = cells.map(() => '');
  const draw = (tile: Tile, symbols: string) => {
    if (tile !== NOWHERE) tiles[tile] += symbols;
  };
  for (const { tile, seat } of players) draw(tile, nameOf(seat));
  for (const bomb of bombs) draw(bomb.tile, drawBomb(turn, bomb));
  for (const [tile, cell] of cells.entries()) if (cell !== FLOOR) draw(tile, drawCell(cell));
  draw(crown, CROWN);
  draw(nextCrown, NEXT_CROWN);
  return tiles.map((symbols) => symbols || BARE_FLOOR);
}

function drawBomb(turn: number, { owner, due, reach }: Bomb): string {
  const fuse = due === NEVER ? '?' : due - turn + 1;
  return `${nameOf(owner).toLowerCase()}${fuse}${reach === USUAL_REACH ? '' : `/${reach}`}`;
}

function printFields(fields: Fields, usual: Fields): string[] {
  return Object.keys(fields)
    .filter((name) => fields[name] !== usual[name])
    .map((name) => (fields[name] === true ? name : `${name}=${fields[name]}`));
}

/** A text with no `rules=` is of version 1, or of the one version that `rulesets` holds. */
export function parse(text: string, rulesets = [...RULESETS, PARTY]): Position {
  const lines = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const [id, ...heading] = at(lines, 0);
  const ofGame = rulesets.filter((each) => each.id === id);
  if (!ofGame[0]) throw new Error(`No game is called ${id}`);
  const { rules: version } = readFields(heading, { ...usualHeading(ofGame[0]), rules: ofGame[0].version });
  const rules = ofGame.find((each) => each.version === version);
  if (!rules) throw new Error(`No rules for ${id}, version ${version}`);
  const { turn, lastTurn } = readFields(heading, usualHeading(rules));

  const rows = lines.slice(1).filter((words) => !at(words, 0).endsWith(':'));
  const grid = makeGrid(at(rows, 0).length, rows.length);
  if (rows.some((row) => row.length !== grid.width)) throw new Error('The rows differ in length');
  const tiles = rows.flat();
  const cells = tiles.map(readTerrain);
  const bombs = tilesWith(cells, BOMB).flatMap((tile) => readBombs(turn, at(tiles, tile), tile));

  const players: Player[] = [];
  const standing = new Map<string, Tile>();
  tiles.forEach((symbols, tile) => {
    if (symbols !== BARE_FLOOR) for (const name of symbols.match(PLAYER) ?? []) standing.set(name, tile);
  });
  for (let seat = 0; ; seat++) {
    const tile = standing.get(nameOf(seat)) ?? NOWHERE;
    const details = lines.find(([first]) => first === `${nameOf(seat)}:`)?.slice(1);
    if (tile === NOWHERE && !details) break;
    const { capacity } = readFields(details ?? [], newPlayer(rules, seat, seat, tile));
    players.push(readFields(details ?? [], usualPlayer(rules, bombs, seat, tile, capacity)));
  }

  const rubble = tilesWith(cells, RUBBLE);
  const find = (symbol: string) => tiles.findIndex((symbols) => symbols.includes(symbol));
  const [crown, nextCrown] = [find(CROWN), find(NEXT_CROWN)];
  return { rules, grid, turn, lastTurn, cells, rubble, bombs, players, crown, nextCrown };
}

function readTerrain(symbols: string): Cell {
  const plain = CELLS.get(symbols);
  if (plain !== undefined) return plain;
  const withoutBombs = symbols.replace(BOMB_SYMBOL, '');
  return (
    readCell(withoutBombs.replace(PLAYER, '').replace(CROWN, '').replace(NEXT_CROWN, '')) |
    (withoutBombs === symbols ? 0 : BOMB)
  );
}

function readBombs(turn: number, symbols: string, tile: Tile): Bomb[] {
  return [...symbols.matchAll(BOMB_SYMBOL)].map((match) => ({
    tile,
    owner: seatOf(at(match, 1)),
    reach: Number(match[3] ?? USUAL_REACH),
    due: match[2] === '?' ? NEVER : turn + Number(match[2]) - 1,
  }));
}

function readFields<Usual extends Fields>(words: readonly string[], usual: Usual): Usual {
  const fields: Fields = { ...usual };
  for (const word of words) {
    const [name = '', digits] = word.split('=');
    const value = digits === undefined ? true : Number(digits);
    if (typeof value !== typeof usual[name] || Number.isNaN(value)) throw new Error(`Cannot read ${word}`);
    fields[name] = value;
  }
  return fields as Usual;
}

/** A player of whom the notation need say nothing: on their own team, with every unused bomb in hand. */
function usualPlayer(rules: Ruleset, bombs: readonly Bomb[], seat: Seat, tile: Tile, capacity: number) {
  const inHand = Math.max(0, capacity - countBombs(bombs, seat));
  return Object.assign(newPlayer(rules, seat, seat, tile), { reach: USUAL_REACH, capacity, inHand });
}
