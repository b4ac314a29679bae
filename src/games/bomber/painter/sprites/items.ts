import type { Colour } from '../../../../drawing/kit/palette.ts';
import { inked, type Pen } from '../../../../drawing/kit/pen.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import type { Item } from '../../board/cell.ts';
import { drawSignal } from './bombs.ts';
import type { ThemeName } from './theme.ts';

const BOTH_WAYS = 'M-14 0 L-5 -9 L-5 -3 L5 -3 L5 -9 L14 0 L5 9 L5 3 L-5 3 L-5 9';
const SHIELD = 'M0 -13 Q5 -10 11 -10 Q12 7 0 13 Q-12 7 -11 -10 Q-5 -10 0 -13';

interface ItemLook {
  readonly card: Colour;
  draw(pen: Pen, isWater: boolean): void;
}

const ITEMS: Record<Item, ItemLook> = {
  bomb: {
    card: 'mint',
    draw(pen, isWater) {
      pen.line('M0 -4 L3 -9', { colour: isWater ? 'azure' : 'steel', width: 3, edge: 'ink' });
      pen.disc(-3, 3, 8.5, inked(isWater ? 'azure' : 'night', 1.6));
      pen.disc(-6, 0, 2.2, 'white');
      pen.line('M4 5 L13 5 M8.5 0.5 L8.5 9.5', { colour: 'white', width: 3, edge: 'ink' });
    },
  },
  reach: {
    card: 'blue',
    draw: (pen) => pen.shape(BOTH_WAYS, inked('white', 1.6)),
  },
  needle: {
    card: 'pink',
    draw(pen) {
      pen.shape('M-12 12 L4 -8 L8 -4', inked('white', 1.6));
      pen.disc(7, -7, 5, inked('red', 1.6));
    },
  },
  shield: {
    card: 'grassLight',
    draw(pen) {
      pen.shape(SHIELD, inked('white', 1.6));
      pen.placed({ scale: 0.68 }, () => pen.shape(SHIELD, 'green'));
    },
  },
  remote: {
    card: 'lilac',
    draw(pen) {
      pen.placed({ y: -2, scale: 0.85 }, () => drawSignal(pen));
      pen.box(0, 7, 20, 11, 3, inked('dusk', 1.6));
      pen.disc(0, 7, 3.5, 'coral');
    },
  },
  kick: {
    card: 'sky',
    draw(pen) {
      pen.shape('M-10 -11 L1 -11 L1 -2 Q12 -1 12 7 L12 11 L-10 11', inked('orange', 1.6));
      pen.inside(() => {
        pen.box(0, 10, 26, 5, 0, 'white');
        pen.box(0, -10, 26, 5, 0, 'white');
      });
    },
  },
};

export const item = sprites(24, (pen, theme: ThemeName, name: Item, scale: number) =>
  pen.placed({ scale }, () => {
    const look = ITEMS[name];
    pen.disc(0, 0, 18, inked('white', 1.6));
    pen.disc(0, 0, 15.5, look.card);
    pen.placed({ scale: 0.95 }, () => look.draw(pen, theme === 'beach'));
  }),
);

/** An item seen through the lid of its crate. */
export const packedItem = sprites(20, (pen, name: Item) => {
  pen.box(0, -3, 28, 22, 0, 'wood');
  pen.placed({ y: -3, scale: 0.8 }, () => ITEMS[name].draw(pen, false));
});
