import type { Colour } from '../../../drawing/kit/palette.ts';
import { inked } from '../../../drawing/kit/pen.ts';
import { Picture } from '../../../drawing/kit/picture.ts';
import { starPoints } from '../../../drawing/kit/symbols.ts';
import type { Standing } from '../rules/format.ts';

export interface TableRow extends Standing {
  readonly name: string;
  readonly tag: string;
  readonly isOnPodium: boolean;
  /** Whether they are absent, or have left. */
  readonly isAway: boolean;
}

const WIDTH = 540;
const HEADING = 40;
const ROW_HEIGHT = 36;

const COUNTS = [
  { key: 'won', sign: '+', x: 262, colour: 'grass' },
  { key: 'drawn', sign: '=', x: 298, colour: 'cloud' },
  { key: 'lost', sign: '−', x: 334, colour: 'pink' },
  { key: 'byes', sign: '»', x: 370, colour: 'mist' },
] as const;
const POINTS_X = 416;
const TIE_BREAKS_X = 484;

const MEDALS: readonly Colour[] = ['gold', 'cloud', 'woodLight'];

/** Wins, draws and losses are headed as in chess, so that it needs no language. Equal points show their tie-breaks. */
export function tablePicture(rows: readonly TableRow[], isFinal: boolean): Picture {
  const height = HEADING + rows.length * ROW_HEIGHT + 6;
  const picture = new Picture(WIDTH, height);
  picture.sketch((pen) => {
    for (const { sign, x, colour } of COUNTS) pen.text(sign, x, HEADING / 2, 22, colour);
    pen.placed({ x: POINTS_X, y: HEADING / 2 + 1 }, () => pen.shape(starPoints(5, 13, 6), inked('gold')));

    for (const [index, row] of rows.entries()) {
      const y = HEADING + (index + 0.5) * ROW_HEIGHT;
      const medal = isFinal && row.isOnPodium ? MEDALS[row.rank - 1] : undefined;
      pen.box(WIDTH / 2, y, WIDTH - 16, ROW_HEIGHT - 4, 6, 'dusk');
      if (medal) pen.disc(36, y, 14, inked(medal, 1));
      pen.text(String(row.rank), 36, y, 16, medal ? 'ink' : 'mist');
      pen.label(row.name, 68, y, 17, row.isAway ? 'steel' : 'white', 176, row.tag);
      for (const { key, x, colour } of COUNTS) pen.text(String(row[key]), x, y, 16, colour);
      pen.text(String(row.points), POINTS_X, y, 19, 'yellow');
      if (rows.some((other) => other !== row && other.points === row.points))
        pen.text(`(${row.tieBreaks.join(', ')})`, TIE_BREAKS_X, y, 14, 'cloud');
    }
  });
  return picture;
}
