import { at } from '../../lib/at.ts';
import { inked } from './pen.ts';
import { Picture } from './picture.ts';
import { sprites } from './sprite.ts';
import { drawArrow } from './symbols.ts';

const GAP = 14;
const ACROSS = 2;

const HEADING_HEIGHT = 48;

const numberedDisc = sprites(24, (pen, number: number, radius: number, size: number) => {
  pen.disc(0, 0, radius, inked('white', 3));
  pen.text(String(number), 0, 0, size, 'ink');
});

/** A picture under a strip with its number, which so hides nothing. */
export function withNumber(picture: Picture, number: number): Picture {
  const page = new Picture(picture.width, picture.height + HEADING_HEIGHT, picture.zoom, 'ink');
  page.paste(picture, 0, (page.rows - picture.rows) / picture.zoom);
  page.stamp(numberedDisc(number, 20, 25), 28, HEADING_HEIGHT / 2);
  return page;
}

/** In a legend, between a thing and what it does. */
export const leadsTo = sprites(18, (pen) =>
  drawArrow(
    pen,
    [
      [-8, 0],
      [4, 0],
    ],
    { colour: 'mist', width: 4 },
  ),
);

/** Lays out pictures of one size as numbered panels, to be read like a comic. Legends follow, with no number. */
export function numberedPanels(numbered: readonly Picture[], legends: readonly Picture[] = []): Picture {
  const panels = [...numbered, ...legends];
  const [width, height] = [at(panels, 0).columns + GAP, at(panels, 0).rows + GAP];
  const page = new Picture(ACROSS * width + GAP, Math.ceil(panels.length / ACROSS) * height + GAP, 1, 'ink');
  for (const [index, panel] of panels.entries()) {
    const [x, y] = [GAP + (index % ACROSS) * width, GAP + Math.floor(index / ACROSS) * height];
    page.paste(panel, x, y);
    if (index < numbered.length) page.stamp(numberedDisc(index + 1, 13, 16), x + 5, y + 5);
  }
  return page;
}
