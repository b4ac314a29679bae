import type { Colour } from './palette.ts';
import { inked, type Pen, type Point, type Stroke } from './pen.ts';
import { sprites } from './sprite.ts';
import { drawArrow } from './symbols.ts';

/*
 * The marks that mean the same in every game, and differ in shape as well as in colour:
 * - hatching, with "!" or the turns left: will be hit;
 * - a small hollow crosshair: could be hit, if an enemy so chooses;
 * - blue outlined arrows and frames: the reader's own choices;
 * - pale grey: what is over. It never lies on a tile with a threat, and bears no number.
 */

/** For a tile hit this turn, the next, and later. The stripes grow thinner and the tile lighter. */
const HATCHES = [
  { fill: 'red', stripe: 'redDark', width: 12 },
  { fill: 'yellow', stripe: 'gold', width: 7 },
  { fill: 'cream', stripe: 'sandDark', width: 4 },
] as const;

const hatchOf = (turns: number) => HATCHES[turns - 1] ?? HATCHES[2];

/** Hatches the shape that `fill` draws, within `reach` of the origin. Stripes join up across tiles of 48. */
export function drawHatching(pen: Pen, turns: number, reach: number, fill: (colour: Colour) => void): void {
  const { fill: colour, stripe, width } = hatchOf(turns);
  fill(colour);
  pen.inside(() => {
    for (let x = -24 * Math.ceil(reach / 12 + 1); x <= 2 * reach; x += 24) {
      const [foot, head] = [x - reach, x + reach];
      pen.shape(
        `M${foot} ${reach} L${foot + width} ${reach} L${head + width} ${-reach} L${head} ${-reach}`,
        stripe,
      );
    }
  });
}

/** A square, `side` across and at most 96, that is hit in so many turns: 1 is this one. */
export const willBeHit = sprites(48, (pen, side: number, turns: number) =>
  drawHatching(pen, turns, side / 2, (colour) => pen.box(0, 0, side, side, 0, colour)),
);

/** What hatching says: "!" for this turn, else the turns left. */
export const fuseText = (turns: number): string => (turns === 1 ? '!' : String(turns));

/** For the middle of an empty hatched tile. */
export const hitSign = sprites(16, (pen, turns: number) =>
  pen.text(fuseText(turns), 0, 0, turns === 1 ? 24 : 18, turns === 1 ? inked('white') : 'bark'),
);

/** The same sign, for the corner of a tile that has something on it. */
export const hitTag = sprites(14, (pen, turns: number) => {
  pen.disc(0, 0, 10, turns === 1 ? { fill: 'redDark', edge: 'white' } : inked(hatchOf(turns).fill, 1.6));
  pen.text(fuseText(turns), 0, 0, 13, turns === 1 ? 'white' : 'bark');
});

/** About 22 across at a scale of 1. `isRimmed` sets it off from whatever it lies on. */
export const couldBeHit = sprites(24, (pen, scale: number, isRimmed: boolean) =>
  pen.placed({ scale }, () => {
    if (isRimmed) pen.disc(0, 0, 11.5, inked('white', 1));
    const stroke = { colour: 'redDark', width: 2.2 } as const;
    pen.ring(0, 0, 6.5, stroke);
    pen.line('M0 -10 L0 -4 M0 10 L0 4 M-10 0 L-4 0 M10 0 L4 0', stroke);
  }),
);

export const CHOICE_STROKE: Stroke = { colour: 'blue', width: 4, edge: 'white' };

/** A key's arrow, turned clockwise from "right" by so many eighths. It has two heads for a key such as ⏩. */
export const choiceArrow = sprites(24, (pen, eighths: number, isDouble: boolean) => {
  pen.box(0, 0, 26, 26, 6, { fill: 'blue', edge: 'white' });
  pen.placed({ angle: (eighths * Math.PI) / 4 }, () => {
    if (isDouble) for (const x of [-8, 1]) pen.shape(`M${x} -8 L${x + 9} 0 L${x} 8`, 'white');
    else pen.shape('M-9 -3 L0 -3 L0 -8 L10 0 L0 8 L0 3 L-9 3', 'white');
  });
});

/** Round a square, `side` across and at most 96, that the reader's own choice would hit. */
export const choiceFrame = sprites(48, (pen, side: number) => {
  const half = side / 2 - 4;
  pen.line(`M${-half} ${-half} L${half} ${-half} L${half} ${half} L${-half} ${half} L${-half} ${-half}`, {
    ...CHOICE_STROKE,
    width: 3,
  });
});

export const drawChoicePath = (pen: Pen, points: readonly Point[]): void =>
  drawArrow(pen, points, CHOICE_STROKE);

/** The one colour of what is over. */
export const PAST: Colour = 'mist';
export const PAST_STROKE: Stroke = { colour: PAST, width: 4 };
