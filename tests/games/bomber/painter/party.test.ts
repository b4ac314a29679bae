import { expect, test } from 'vitest';
import { seatLook } from '../../../../src/drawing/kit/seats.ts';
import { threatenedEnds } from '../../../../src/games/bomber/painter/scene/threats.ts';
import { advanceAlone } from '../../../../src/games/bomber/rules/engine.ts';
import { destinationOf, legalCodes } from '../../../../src/games/bomber/rules/legal.ts';
import { dangerMap, firstHit } from '../../../../src/games/bomber/stages/danger.ts';
import { randomStream } from '../../../../src/games/kit/random.ts';
import { findGame } from '../../../../src/games/list.ts';
import { drawBoard, drawPodium, drawReplay } from '../../../../src/games/pictures.ts';
import { count, decode } from '../../../drawing/pictures.ts';

const party = findGame('party');
const marks = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Six start, and nine more come in each of the next two turns. */
function growingRound(turns) {
  const random = randomStream('round', 'orders');
  let view = party.setUp('round', [0, 1, 2, 3, 4, 5]);
  const scenes = [{ view, events: [], marks }];
  while (view.turn <= turns) {
    while (view.players.length < Math.min(24, 9 * view.turn - 3))
      view = party.enter(view, view.players.length, 'round');
    const orders = view.players.map(({ seat }) => random.pick(party.legalOrders(view, seat)));
    const { position, events } = party.step(view, orders, 'round');
    view = position;
    scenes.push({ view, events, marks });
  }
  return scenes;
}

const scenes = growingRound(5);
const full = scenes.at(-1);
const drawn = (scene) => decode(drawBoard(party, scene));
const square = (picture, x, y, side) =>
  picture.colours({ left: x - side / 2, top: y - side / 2, right: x + side / 2, bottom: y + side / 2 });
const onField = (picture, tile, down = 0) =>
  square(picture, 33 + 32 * (tile % 15), 130 + down + 32 * Math.floor(tile / 15), 28);
/** A close-up is centred on its player, but stops at the rim. */
function middleOf(closeUp, { grid, players }, seat) {
  const shift = (line, lines) => 40 * (Math.min(0, line - 3) + Math.max(0, line - (lines - 4)));
  const { tile } = players[seat];
  const [column, row] = [tile % grid.width, Math.floor(tile / grid.width)];
  return square(closeUp, 160 + shift(column, grid.width), 225 + shift(row, grid.height), 58);
}

test('each of 24 is on the field in their own colour, and ringed on their close-up', () => {
  const field = drawn(full);
  for (const { seat, look, tile } of full.view.players) {
    const { main } = seatLook(look);
    expect(count(onField(field, tile), main)).toBeGreaterThan(40);
    const middle = middleOf(drawn({ ...full, focus: seat }), full.view, seat);
    expect(count(middle, main)).toBeGreaterThan(25);
    expect(count(middle, 'blue')).toBeGreaterThan(200);
  }
});

test('a late seat wears the look that was free, and whoever stepped out sees the whole field', () => {
  const view = party.enter(party.resign(scenes[0].view, 4), 6, 'round');
  const scene = { view, events: [], marks };
  expect(count(middleOf(drawn({ ...scene, focus: 6 }), view, 6), seatLook(4).main)).toBeGreaterThan(25);
  expect(drawBoard(party, { ...scene, focus: 4 }).equals(drawBoard(party, scene))).toBe(true);
});

test('only a sole leader is crowned', () => {
  const goldWhen = (...leaders) => {
    const players = full.view.players.map((each) => ({
      ...each,
      score: leaders.includes(each.seat) ? 9 : 0,
    }));
    const field = drawn({ view: { ...full.view, players, bombs: [] }, events: [], marks });
    return count(onField(field, players[1].tile, -18), 'yellow');
  };
  expect(goldWhen(1)).toBeGreaterThan(goldWhen(1, 3) + 15);
});

test('a close-up warns of just those tiles within a walk that some order of another would blast', () => {
  const { view } = full;
  const danger = dangerMap(view);
  const isOpen = (seat, tile) =>
    firstHit(danger, tile) !== 1 && !view.players.some((other) => other.seat !== seat && other.tile === tile);
  const blasted = view.players.map(({ seat }) => {
    const events = [];
    for (const code of legalCodes(view, seat)) advanceAlone(view, seat, code, events);
    return events.flatMap((event) => event.tiles ?? []);
  });
  let warned = 0;
  for (const { seat, shield } of view.players) {
    const ends = (shield > 0 ? [] : legalCodes(view, seat)).map((code) => destinationOf(view, seat, code));
    const expected = ends.filter(
      (tile) => isOpen(seat, tile) && blasted.some((tiles, other) => other !== seat && tiles.includes(tile)),
    );
    const shown = [...threatenedEnds(view, danger, seat)].filter((tile) => isOpen(seat, tile));
    expect(new Set(shown)).toEqual(new Set(expected));
    warned += shown.length;
  }
  expect(warned).toBeGreaterThan(20);
});

test('the picture and every frame of the animation keep their size as the field grows', () => {
  expect(new Set(scenes.map(({ view }) => view.grid.width))).toEqual(new Set([11, 13, 15]));
  const sizes = scenes.map(drawn).map(({ width, height }) => `${width} ${height}`);
  const gif = drawReplay(party, scenes.slice(0, 4));
  // A frame's size follows its control block and its corner.
  const frames = [...gif.toString('latin1').matchAll(/!\xf9.{5}\0,\0{4}/gs)].map(
    ({ index }) => `${gif.readUInt16LE(index + 13)} ${gif.readUInt16LE(index + 15)}`,
  );
  expect(frames.length).toBeGreaterThan(20);
  expect(new Set([...sizes, ...frames]).size).toBe(1);
});

test('on the podium, equal scores stand equally high', () => {
  const goldFor = (...scores) =>
    count(decode(drawPodium(scores.map((score, look) => ({ name: '🎉', score, look })))).colours(), 'gold');
  expect(goldFor(9, 9, 1)).toBeGreaterThan(1.8 * goldFor(9, 8, 1));
  expect(goldFor(9)).toBeGreaterThan(10_000);
});
