import { createCanvas, Image } from 'canvas';
import { cssOf } from '../../src/drawing/kit/palette.ts';
import { step } from '../../src/games/bomber/rules/engine.ts';
import { parse } from '../../src/games/bomber/rules/notation.ts';
import { randomStream } from '../../src/games/kit/random.ts';
import { findGame } from '../../src/games/list.ts';
import { drawBoard } from '../../src/games/pictures.ts';

export const MARKS = ['M', 'N', 'W', '8'];

/** A PNG as a viewer would decode it. */
export function decode(png) {
  const image = Object.assign(new Image(), { src: png });
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return pixelsOf(context.getImageData(0, 0, image.width, image.height));
}

export function pixelsOf({ width, height, data }) {
  /** The colours of a rectangle as 0xrrggbb, row by row. */
  function colours({ left = 0, top = 0, right = width, bottom = height } = {}) {
    const found = [];
    for (let y = Math.round(top); y < Math.round(bottom); y++) {
      for (let x = Math.round(left); x < Math.round(right); x++) {
        const start = 4 * (y * width + x);
        found.push((data[start] << 16) | (data[start + 1] << 8) | data[start + 2]);
      }
    }
    return found;
  }
  return { width, height, colours };
}

export const rgbOf = (colour) => Number.parseInt(cssOf(colour).slice(1), 16);

export const count = (colours, colour) => {
  const rgb = rgbOf(colour);
  return colours.filter((each) => each === rgb).length;
};

export const greyOf = (rgb) => 0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 255) + 0.114 * (rgb & 255);

/** The share of pixels that differ plainly even in greyscale. */
export function greyDifference(these, those) {
  return (
    these.filter((rgb, pixel) => Math.abs(greyOf(rgb) - greyOf(those[pixel])) > 40).length / these.length
  );
}

/** The scenes of a match in which everyone plays any order that is not deadly, which makes for busy boards. */
export function busyMatch(id, seed, teams, version = 1) {
  const game = findGame(id, version);
  const random = randomStream(seed, 'orders');
  const marks = MARKS.slice(0, teams.length);
  let position = game.setUp(seed, teams);
  const scenes = [{ view: game.view(position), events: [], marks }];
  while (!game.status(position).outcome) {
    const { view } = scenes.at(-1);
    const orders = teams.map((_, seat) => {
      const legal = game.status(view).playing[seat] ? random.shuffled(game.legalOrders(view, seat)) : [];
      return legal.find((order) => !game.isDeadly(view, seat, order)) ?? legal[0];
    });
    const turn = game.step(position, orders, seed);
    position = turn.position;
    scenes.push({ view: game.view(position), events: turn.events, marks });
  }
  return scenes;
}

/** How far from the top a colour first shows in a column; -1 if it does not. */
export const depthOf = (chart, colour, left) =>
  chart.colours({ left, right: left + 1 }).indexOf(rgbOf(colour));

/** Draws a board given with bars between its lines, after a turn of these orders if there are any. */
export function draw(text, orders?, extra = {}) {
  const before = parse(text.replaceAll('|', '\n'));
  const { position, events } = orders ? step(before, orders) : { position: before, events: [] };
  const marks = MARKS.slice(0, before.players.length);
  const picture = decode(
    drawBoard(findGame(before.rules.id, before.rules.version), { view: position, events, marks, ...extra }),
  );
  const tile = (name) => {
    const left = 24 + 48 * (name.charCodeAt(0) - 65);
    const top = picture.height - 8 - 48 * (before.grid.height - Number(name.slice(1)) + 1);
    return picture.colours({ left, top, right: left + 48, bottom: top + 48 });
  };
  return { ...picture, tile };
}

/** A row of five above a wall, with a second player out of the way. */
export const row = (game, tiles, ...details) => [game, tiles, '# # # # #', '. . . . B', ...details].join('|');
