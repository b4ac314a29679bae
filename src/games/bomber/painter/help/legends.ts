import { leadsTo } from '../../../../drawing/kit/panels.ts';
import { inked } from '../../../../drawing/kit/pen.ts';
import { Picture } from '../../../../drawing/kit/picture.ts';
import { badge } from '../../../../drawing/kit/seats.ts';
import { type Sprite, sprites } from '../../../../drawing/kit/sprite.ts';
import { clock, skull, stampNumber, trophy } from '../../../../drawing/kit/symbols.ts';
import type { Item } from '../../board/cell.ts';
import type { Ruleset } from '../../state/ruleset.ts';
import { blast, bomb, plainBomb } from '../sprites/bombs.ts';
import { litStick } from '../sprites/dynamite.ts';
import { item } from '../sprites/items.ts';
import { bellyMark, player, poppedTrap, shield } from '../sprites/players.ts';
import { crate } from '../sprites/scenery.ts';
import { THEME_OF, THEMES } from '../sprites/theme.ts';
import { footsteps } from '../sprites/traces.ts';

/** The size of a lesson's panel. */
const [WIDTH, HEIGHT] = [256, 160];

const oneMore = sprites(32, (pen) => pen.text('+1', 14, 11, 15, inked('white')));

/** A row for each way: outlive the others, or lead at the end. */
export function waysToWin({ id, lastTurn }: Ruleset): Picture {
  const picture = new Picture(WIDTH, HEIGHT, 1, THEMES[THEME_OF[id]].frame);
  const outlive = (y: number) => {
    picture.stamp(badge(1, 'B', 0.9), 66, y);
    picture.stamp(skull(1.1), 108, y);
  };
  const leadAtEnd = (y: number) => {
    picture.stamp(clock(), 22, y);
    stampNumber(picture, String(lastTurn), 57, y, 16, 'white');
    picture.stamp(badge(0, 'A', 0.9), 102, y);
    stampNumber(picture, '+1', 136, y, 18, 'yellow');
  };
  const ways = [outlive, leadAtEnd];
  for (const [row, drawWay] of ways.entries()) {
    const y = HEIGHT / 2 + (row - (ways.length - 1) / 2) * 50;
    drawWay(y);
    picture.stamp(leadsTo(), 178, y);
    picture.stamp(trophy(1), 222, y);
  }
  return picture;
}

/** The game's items, each beside what it does. */
export function itemLegend({ id, items, itemShare, fuse, mostSticks }: Ruleset): Picture {
  const theme = THEME_OF[id];
  const picture = new Picture(WIDTH, HEIGHT, 1, THEMES[theme].frame);
  const figure = [player(0, 'happy', 0, 0.85), bellyMark('A', 0.85)];
  const effects: Record<Item, Sprite[]> = {
    bomb: [plainBomb(theme), oneMore()],
    reach: [blast(theme, 0.6, 2, 3), oneMore()],
    needle: [poppedTrap(), ...figure],
    shield: [...figure, shield(2, 1)],
    remote: [bomb(theme, 0, 0, 1)],
    kick: [footsteps(1, 0), bomb(theme, 0, fuse, 0.8)],
  };
  const rows: [Sprite, Sprite[]][] = [...new Set(itemShare > 0 ? items : [])].map((name) => [
    item(theme, name, 1),
    effects[name],
  ]);
  if (mostSticks > 0) rows.unshift([crate(theme), [litStick(1, 1), oneMore()]]);
  const across = rows.length > 3 ? 2 : 1;
  for (const [index, [thing, effect]] of rows.entries()) {
    const x = ((index % across) + 0.5) * (WIDTH / across) - 38;
    const y = (Math.floor(index / across) + 0.5) * (HEIGHT / Math.ceil(rows.length / across));
    picture.stamp(thing, x, y);
    picture.stamp(leadsTo(), x + 33, y);
    for (const sprite of effect) picture.stamp(sprite, x + 70, y);
  }
  return picture;
}
