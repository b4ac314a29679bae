import type { Colour } from '../../../drawing/kit/palette.ts';
import { inked, type Pen } from '../../../drawing/kit/pen.ts';
import { Picture } from '../../../drawing/kit/picture.ts';
import { drawTrophy } from '../../../drawing/kit/symbols.ts';
import { at } from '../../../lib/at.ts';

export interface BracketLine {
  readonly seed: number;
  readonly name: string;
  readonly tag: string;
  readonly state: 'won' | 'lost' | 'waiting';
}

/** Up to four rounds, each with half the lines of the one before, and two lines to a pairing. */
export interface Bracket {
  readonly rounds: readonly (readonly (BracketLine | null)[])[];
  readonly endsInFinal: boolean;
}

const WIDTH = 540;
const MARGIN = 10;
const GAP = 20;
const LINE_HEIGHT = 32;
const PAIRING_PITCH = 76;
const TROPHY_ROOM = 56;

const LOOKS: Record<BracketLine['state'] | 'champion', { fill: Colour; text: Colour }> = {
  waiting: { fill: 'slate', text: 'white' },
  won: { fill: 'snow', text: 'ink' },
  lost: { fill: 'dusk', text: 'mist' },
  champion: { fill: 'gold', text: 'ink' },
};

export function bracketPicture({ rounds, endsInFinal }: Bracket): Picture {
  // A fourth round is tucked in among the others, which keeps names wide enough to read on a phone.
  const abreast = Math.min(rounds.length, 3);
  const boxWidth = Math.min(300, (WIDTH - 2 * MARGIN - GAP * (abreast - 1)) / abreast);
  const firstLeft = (WIDTH - abreast * boxWidth - GAP * (abreast - 1)) / 2;
  const columns = rounds.length > 3 ? [0, 1, 1.5, 2] : [0, 1, 2];
  const top = rounds.length > 2 ? MARGIN / 2 : TROPHY_ROOM / rounds.length;
  const height = top + (at(rounds, 0).length / 2) * PAIRING_PITCH + MARGIN / 2;
  const leftOf = (round: number) => firstLeft + at(columns, round) * (boxWidth + GAP);
  const middleOf = (round: number, slot: number) => top + (slot + 0.5) * PAIRING_PITCH * 2 ** round;

  const picture = new Picture(WIDTH, height);
  picture.sketch((pen) => {
    for (const [round, lines] of rounds.entries()) {
      const isLast = round === rounds.length - 1;
      for (let slot = 0; slot < lines.length / 2; slot++) {
        const [left, y] = [leftOf(round), middleOf(round, slot)];
        if (!isLast) {
          const [x, nextY] = [leftOf(round + 1) - GAP / 2, middleOf(round + 1, slot >> 1)];
          pen.line(`M${left + GAP} ${y} L${x} ${y} L${x} ${nextY} L${x + GAP} ${nextY}`, {
            colour: 'steel',
            width: 3,
          });
        }
        for (const side of [0, 1]) {
          const lineY = y + (side - 0.5) * LINE_HEIGHT;
          drawLine(pen, lines[2 * slot + side], left, lineY, boxWidth, isLast && endsInFinal);
        }
        if (isLast && endsInFinal)
          pen.placed({ x: left + boxWidth / 2, y: y - LINE_HEIGHT - 26, scale: 1.2 }, () => drawTrophy(pen));
      }
    }
  });
  return picture;
}

function drawLine(
  pen: Pen,
  line: BracketLine | null | undefined,
  left: number,
  y: number,
  width: number,
  isFinal: boolean,
): void {
  const look = LOOKS[isFinal && line?.state === 'won' ? 'champion' : (line?.state ?? 'lost')];
  pen.box(left + width / 2, y, width - 2, LINE_HEIGHT - 2, 6, inked(look.fill, 1));
  if (!line) return;
  // No seed is drawn: a number before a name reads as a rank.
  pen.label(line.name, left + 8, y, 15, look.text, width - 14, line.tag);
}
