import { at } from '../../at.ts';
import { inked } from './pen.ts';
import { Picture } from './picture.ts';
import { sprites } from './sprite.ts';

const GAP = 14;

const panelNumber = sprites(18, (pen, number: number) => {
  pen.disc(0, 0, 13, inked('white', 3));
  pen.text(String(number), 0, 0, 16, 'ink');
});

/** Lays out pictures of one size as numbered panels, to be read like a comic. */
export function numberedPanels(panels: readonly Picture[], across = 2): Picture {
  const [width, height] = [at(panels, 0).columns + GAP, at(panels, 0).rows + GAP];
  const page = new Picture(across * width + GAP, Math.ceil(panels.length / across) * height + GAP, 1, 'ink');
  for (const [index, panel] of panels.entries()) {
    const [x, y] = [GAP + (index % across) * width, GAP + Math.floor(index / across) * height];
    page.paste(panel, x, y);
    page.stamp(panelNumber(index + 1), x + 5, y + 5);
  }
  return page;
}
