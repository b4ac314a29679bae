import { CHOICE_STROKE } from '../../../../drawing/kit/marks.ts';
import { inked, type Pen } from '../../../../drawing/kit/pen.ts';
import { drawBody, seatLook } from '../../../../drawing/kit/seats.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { drawTrophy, starPoints } from '../../../../drawing/kit/symbols.ts';

export type Mood = 'calm' | 'scared' | 'happy' | 'hurt';

function drawEyes(pen: Pen, mood: Mood, gaze: number): void {
  for (const x of [-6.5, 6.5]) pen.oval(x, -14, 5.5, 6, inked('white', 1.6));
  for (const x of [-6.5, 6.5]) {
    if (mood === 'happy') pen.ring(x, -12.5, 2.8, { colour: 'ink', width: 2 }, Math.PI, 2 * Math.PI);
    else if (mood === 'hurt')
      pen.placed({ x, y: -14 }, () => pen.line('M-3 -3 L3 3 M3 -3 L-3 3', { colour: 'ink', width: 2 }));
    else if (mood === 'scared') pen.disc(x, -14, 1.6, 'ink');
    else pen.oval(x + 1.5 * gaze, -13.5, 2.7, 3.3, 'ink');
  }
  if (mood === 'scared') pen.shape('M-18 -19 Q-13 -12 -18 -11 Q-23 -12 -18 -19', inked('foam', 1.2));
}

/** `gaze` is -1 to look left, 1 to look right. The white rim keeps any colour apart from any floor. */
export const player = sprites(36, (pen, look: number, mood: Mood, gaze: number, scale: number) =>
  pen.placed({ scale }, () => {
    const { body, dark } = seatLook(look);
    body(pen, { fill: 'white', edge: 'white', width: 4 });
    for (const x of [-9, 9]) pen.oval(x, 17, 5.5, 3.5, inked(dark, 1.6));
    drawBody(pen, look);
    drawEyes(pen, mood, gaze);
  }),
);

/** Apart from the player, which would otherwise be kept once for every mark. */
export const bellyMark = sprites(18, (pen, mark: string, scale: number) =>
  pen.placed({ scale }, () => pen.text(mark, 0, 2.5, 16, inked('white', 1.4))),
);

/** A player seen from afar: no face, and the shape fills the tile. */
export const token = sprites(34, (pen, look: number) =>
  pen.placed({ scale: 1.26 }, () => {
    seatLook(look).body(pen, { fill: 'white', edge: 'white', width: 3.8 });
    drawBody(pen, look);
  }),
);

/** Dark on a pale body, where white would be lost. */
export const tokenMark = sprites(22, (pen, mark: string, isOnPale: boolean) =>
  pen.text(mark, 0, -1.5, 24, isOnPale ? 'ink' : inked('white', 2)),
);

/** Round the reader's own player, in the blue of all that is theirs. */
export const youRing = sprites(40, (pen) => {
  pen.ring(0, 0, 29, { colour: 'white', width: 11, edge: 'ink' });
  pen.ring(0, 0, 29, { colour: CHOICE_STROKE.colour, width: 6 });
});

/** Team-mates wear the same sign, as in `TEAM_EMOJI`: a star on dark, or a clover on light. */
export const teamSign = sprites(14, (pen, team: number) => {
  if (team === 0) {
    pen.disc(0, 0, 11, { fill: 'ink', edge: 'white', width: 1.5 });
    return pen.shape(starPoints(5, 10, 4.5), 'yellow');
  }
  pen.disc(0, 0, 11, inked('white', 1.5));
  for (const x of [-4, 4]) for (const y of [-4, 4]) pen.disc(x, y, 4.2, 'greenDark');
});

/** The bubble round a trapped player, with the turns that they have left on its left (-1) or right (1). */
export const trap = sprites(32, (pen, turns: number, side: number) => {
  pen.ring(0, 0, 23, { colour: 'foam', width: 4, edge: 'sea' });
  pen.ring(0, 0, 17.5, { colour: 'white', width: 3 }, 2.2, 3.2);
  pen.disc(17 * side, -17, 10, { fill: 'ink', edge: 'white', width: 1.6 });
  pen.text(String(turns), 17 * side, -17, 14, 'yellow');
});

export const shield = sprites(32, (pen, turns: number, side: number) => {
  pen.ring(0, 0, 23, { colour: 'white', width: 2.5, edge: 'slate' });
  pen.placed({ x: 17 * side, y: -17 }, () => {
    pen.shape('M0 -11 Q4 -9 9 -9 Q10 6 0 12 Q-10 6 -9 -9 Q-4 -9 0 -11', {
      fill: 'slate',
      edge: 'white',
      width: 1.6,
    });
    pen.text(String(turns), 0, -0.5, 12, 'white');
  });
});

/** The water inside a trap, behind its player. */
export const trapWater = sprites(24, (pen) => pen.disc(0, 0, 23, 'sky'));

/** The winner's trophy, held on one side, and confetti. It keeps within its tile, off the coordinates. */
export const glory = sprites(30, (pen, side: number) => {
  const scraps = [
    [-19, -19, 'azure'],
    [19, -19, 'pink'],
    [-21, -3, 'white'],
    [-19, 17, 'lilac'],
  ] as const;
  for (const [x, y, colour] of scraps) {
    pen.placed({ x: x * side, y, angle: x + y }, () => pen.box(0, 0, 7, 4, 0, inked(colour, 1)));
  }
  pen.placed({ x: 17 * side, y: 9, scale: 0.72, angle: 0.2 * side }, () => drawTrophy(pen));
});

/** Where a player has just got out of a bubble. */
export const poppedTrap = sprites(32, (pen) =>
  pen.ring(0, 0, 24, { colour: 'sky', width: 3, dash: [5, 13.85], edge: 'blueDark' }),
);

export const heldNeedle = sprites(22, (pen) =>
  pen.placed({ angle: -0.25 }, () => {
    pen.disc(0, -9, 9.5, 'white');
    pen.shape('M0 17 L-3.4 -7 L3.4 -7', inked('white', 1.8));
    pen.disc(0, -9, 5.8, inked('red', 1.8));
  }),
);
