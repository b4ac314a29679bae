import { inked, type Pen, type Point } from '../../../../drawing/kit/pen.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { CROWN_OUTLINE } from '../../../../drawing/kit/symbols.ts';
import { THEMES, type ThemeName, TILE } from './theme.ts';

function drawStone(pen: Pen): void {
  pen.box(0, 0, 42, 42, 5, inked('dusk'));
  pen.box(0, -4, 42, 34, 5, 'slate');
  pen.inside(() => {
    pen.shape('M-21 -21 L21 -21 L14 -15 L-14 7 L-21 13', 'steel');
    pen.shape('M-21 -21 L21 -21 L14 -15 L-14 -15', 'mist');
  });
  pen.box(0, -4, 28, 22, 0, 'slate');
  pen.box(0, 8, 28, 2, 0, 'dusk');
  pen.box(15, -3, 2, 24, 0, 'dusk');
}

function drawSteel(pen: Pen): void {
  pen.box(0, 0, 42, 42, 4, inked('night'));
  pen.box(0, -4, 42, 34, 4, 'slate');
  pen.box(0, -3, 42, 30, 3, 'dusk');
  for (const x of [-14, 14]) for (const y of [-12, 6]) pen.disc(x, y, 2.5, 'steel');
}

function drawReef(pen: Pen): void {
  pen.box(0, 0, 42, 42, 12, inked('sea'));
  pen.box(0, -4, 42, 34, 12, 'teal');
  pen.box(0, -2, 42, 30, 12, 'tealDark');
  pen.line('M-11 -4 Q-7 -10 -3 -4 Q1 2 5 -4 Q8 -9 11 -5', { colour: 'teal', width: 3 });
}

export const pillar = sprites(25, (pen, theme: ThemeName) =>
  ({ meadow: drawStone, factory: drawSteel, beach: drawReef })[theme](pen),
);

function drawCrate(pen: Pen): void {
  pen.box(0, 0, 38, 38, 3, { fill: 'woodDark', edge: 'bark' });
  pen.box(0, -3, 38, 32, 3, 'woodLight');
  pen.box(0, -3, 28, 22, 0, 'wood');
  pen.inside(() => {
    pen.box(0, -13, 28, 2, 0, 'woodDark');
    pen.line('M-14 10 L14 -12', { colour: 'woodDark', width: 7 });
    pen.line('M-14 8 L14 -14', { colour: 'woodLight', width: 6 });
  });
}

/** Bubbles' fixed block: a toy brick. */
function drawBlock(pen: Pen): void {
  pen.box(0, 0, 38, 38, 5, { fill: 'coral', edge: 'bark' });
  pen.box(0, -3, 38, 32, 5, 'pink');
  for (const x of [-9, 9]) {
    for (const y of [-11, 3]) {
      pen.oval(x, y + 2, 5, 4.5, 'coral');
      pen.oval(x, y, 5, 4, 'cream');
    }
  }
}

export const crate = sprites(24, (pen, theme: ThemeName) => (theme === 'beach' ? drawBlock : drawCrate)(pen));

/** The arrows on its lid say that it can be pushed. */
export const box = sprites(24, (pen) => {
  pen.box(0, 0, 36, 36, 3, { fill: 'woodDark', edge: 'bark' });
  pen.box(0, -3, 36, 30, 3, 'woodLight');
  for (let quarter = 0; quarter < 4; quarter++) {
    pen.placed({ y: -3, angle: (quarter * Math.PI) / 2 }, () => pen.shape('M0 -13 L5 -6 L-5 -6', 'bark'));
  }
});

/** What has been blown up but still blocks the way. */
export const rubble = sprites(25, (pen) => {
  pen.shape('M-20 17 L-17 4 L-8 -2 L-2 -9 L9 -4 L17 4 L20 17', inked('soot'));
  for (const [x, y, angle] of [
    [-7, -3, 1.1],
    [7, -1, -0.9],
    [0, 10, 0.15],
  ]) {
    pen.placed({ x, y, angle }, () => {
      pen.box(0, 0, 27, 6, 1, inked('wood', 1.6));
      pen.box(10, 0, 7, 6, 1, 'bark');
    });
  }
});

function drawSpike(pen: Pen, x: number, y: number, scale = 1): void {
  pen.placed({ x, y, scale }, () => {
    pen.shape('M0 -9 L5 4 Q0 7 -5 4', inked('white', 1.5));
    pen.shape('M0 -9 L5 4 Q3 6 0 6', 'steel');
  });
}

const SPIKE_PLACES: readonly Point[] = [
  [-10, -7],
  [10, -7],
  [0, 2],
  [-11, 11],
  [11, 11],
];

/** Maps have many, and tall ones would read as walls. */
export const spikes = sprites(24, (pen) => {
  for (const [x, y] of SPIKE_PLACES) drawSpike(pen, x, y - 1, 0.65);
});

/** Under spikes. It is part of the floor, so that a warning covers it. */
export const hollow = sprites(24, (pen) => pen.disc(0, 1, 21, 'sandDark'));

/** In front of a player, who would hide the spikes that they stand on. */
export const spikesUnderfoot = sprites(28, (pen) => {
  for (const x of [-15, -5, 5, 15]) drawSpike(pen, x, 19, 0.85);
});

export const floor = sprites(TILE / 2, (pen, theme: ThemeName, isDark: boolean, isShaded: boolean) => {
  const { floor, shadow } = THEMES[theme];
  pen.box(0, 0, TILE, TILE, 0, floor[isDark ? 1 : 0]);
  if (isShaded) pen.box(0, 4 - TILE / 2, TILE, 8, 0, shadow);
});

/** Tufts of grass or ripples in the sand, faint enough not to be taken for anything. */
export const texture = sprites(20, (pen, theme: ThemeName) => {
  const stroke = { colour: THEMES[theme].shadow, width: 2 };
  if (theme === 'meadow') pen.line('M-12 -4 L-14 -9 M-8 -4 L-7 -10 M8 13 L6 8 M12 13 L14 8', stroke);
  if (theme === 'beach')
    pen.line('M-15 -7 Q-11 -11 -7 -7 Q-4 -4 -1 -7 M2 11 Q6 7 10 11 Q12 13 15 11', stroke);
});

/** What flies out of a crate as it breaks. */
export const splinters = sprites(30, (pen, theme: ThemeName) => {
  for (let piece = 0; piece < 4; piece++) {
    pen.placed({ angle: 0.7 + piece * 1.6 }, () =>
      pen.shape('M6 -3 L19 -8 L22 2 L12 7', { fill: theme === 'beach' ? 'pink' : 'woodLight', edge: 'bark' }),
    );
  }
});

/** Marks the crown's tile, and shows round whatever stands on it. */
export const crownRug = sprites(25, (pen) => {
  pen.box(0, 0, 44, 44, 10, { fill: 'gold', edge: 'orangeDark', width: 1.5 });
  pen.box(0, 0, 37, 37, 7, 'purpleDark');
});

/** The rug on Party's nine tiles, light enough for every player and mark to show on it. */
export const hill = sprites(1.5 * TILE, (pen) => {
  pen.box(0, 0, 3 * TILE - 4, 3 * TILE - 4, 10, 'lilac');
  for (const line of [-TILE / 2, TILE / 2]) {
    pen.box(line, 0, 2, 3 * TILE - 4, 0, 'purple');
    pen.box(0, line, 3 * TILE - 4, 2, 0, 'purple');
  }
  drawHillRim(pen);
});

function drawHillRim(pen: Pen): void {
  const half = 1.5 * TILE - 4;
  const corners = `M${-half} ${-half} L${half} ${-half} L${half} ${half} L${-half} ${half} L${-half} ${-half}`;
  pen.line(corners, { colour: 'gold', width: 5, edge: 'purpleDark' });
}

/** Shows the hill through any hatching. */
export const hillRim = sprites(1.5 * TILE, drawHillRim);

/** The outline of the rug, on the tile to which the crown is about to jump. */
export const nextRug = sprites(26, (pen) => {
  const outline =
    'M-12 -21 L12 -21 Q21 -21 21 -12 L21 12 Q21 21 12 21 L-12 21 Q-21 21 -21 12 L-21 -12 Q-21 -21 -12 -21';
  pen.line(outline, { colour: 'purpleDark', width: 4, dash: [6, 9.4], edge: 'white' });
});

/** The crown as a ghost, with an arrow that comes down. */
export const nextCrown = sprites(32, (pen, scale: number) =>
  pen.placed({ scale }, () => {
    pen.shape(CROWN_OUTLINE, { fill: 'white', edge: 'purpleDark', width: 2.5 });
    pen.shape('M-2.5 -3 L2.5 -3 L2.5 2 L6.5 2 L0 9 L-6.5 2 L-2.5 2', 'purple');
  }),
);

export const coordinate = sprites(14, (pen, theme: ThemeName, text: string) =>
  pen.text(text, 0, 0, text.length > 1 ? 14 : 16, THEMES[theme].coordinates),
);
