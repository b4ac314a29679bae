import { inked, type Pen } from '../../../../drawing/kit/pen.ts';
import { seatLook } from '../../../../drawing/kit/seats.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { starPoints } from '../../../../drawing/kit/symbols.ts';
import type { Seat } from '../../../kit/game.ts';
import { angleOf } from './scale.ts';

export const hull = sprites(32, (pen, seat: Seat, heading: number) => {
  const { light, dark } = seatLook(seat);
  pen.placed({ angle: angleOf(heading) }, () => {
    for (const y of [-13, 13]) {
      pen.box(0, y, 38, 9, 4, inked('soot'));
      pen.inside(() => {
        for (let x = -15; x <= 15; x += 6) pen.box(x, y, 2, 9, 0, 'ink');
      });
    }
    pen.box(0, 0, 35, 21, 5, inked(dark));
    pen.inside(() => pen.box(16, 0, 7, 21, 0, light));
  });
});

/** A loaded gun is long and has a flame at its mouth; an empty one is a stub. */
export const barrel = sprites(52, (pen, heading: number, isLoaded: boolean) => {
  pen.placed({ angle: angleOf(heading) }, () => {
    if (!isLoaded) return pen.box(13, 0, 22, 5, 1, inked('steel'));
    pen.placed({ x: 35 }, () => drawFlame(pen));
    pen.box(14, 0, 26, 7, 1, inked('white'));
    pen.box(27, 0, 5, 10, 1.5, inked('gold'));
  });
});

function drawFlame(pen: Pen): void {
  pen.shape(starPoints(7, 12, 6.5), inked('orange', 1.6));
  pen.disc(0, 0, 5, 'white');
}

export const flame = sprites(16, drawFlame);

export const bubble = sprites(34, (pen) => {
  pen.placed({ opacity: 0.5 }, () => pen.disc(0, 0, 28, 'sky'));
  pen.ring(0, 0, 28, { colour: 'foam', width: 3, edge: 'tealDark' });
  pen.ring(0, 0, 23, { colour: 'white', width: 2.5 }, 3.5, 4.4);
});

export const shieldCount = sprites(16, (pen, turns: number) => {
  pen.shape('M0 -11 Q5 -8 10 -8 Q11 6 0 12 Q-11 6 -10 -8 Q-5 -8 0 -11', inked('foam'));
  pen.text(String(turns), 0, 0, 12, 'ink');
});

export const shell = sprites(26, (pen, owner: Seat, heading: number) => {
  pen.placed({ angle: angleOf(heading) }, () => {
    pen.shape('M-8 -5 L-23 0 L-8 5', inked('gold', 1.5));
    pen.shape('M-9 -5.5 L0 -5.5 Q6 -5 10 0 Q6 5 0 5.5 L-9 5.5', inked(seatLook(owner).main));
    pen.inside(() => pen.box(-3, 0, 3.5, 12, 0, 'white'));
  });
});
