import { at } from '../lib/at.ts';
import { initialsOf } from '../text/initials.ts';
import { drawableName, nameWidth } from './kit/lettering.ts';
import type { Colour } from './kit/palette.ts';
import { inked, type Pen } from './kit/pen.ts';
import { Picture } from './kit/picture.ts';
import { drawBadge } from './kit/seats.ts';
import { drawTrophy } from './kit/symbols.ts';

export interface Finisher {
  readonly name: string;
  readonly score: number;
  /** The colour and shape that they had on the field. */
  readonly look: number;
  /** The letter that they wore. By default, the first of their name. */
  readonly mark?: string;
}

const WIDTH = 504;
const FLOOR = 300;
const STEP_WIDTH = 156;
/** The middles of the steps, the winner's first. */
const STEP_CENTRES = [252, 90, 414];
/** By rank. */
const STEPS = [
  { height: 130, colour: 'gold' },
  { height: 104, colour: 'cloud' },
  { height: 82, colour: 'woodLight' },
] as const;
const MOST_BELOW = 6;
const ROW = 42;
const CONFETTI: readonly Colour[] = ['azure', 'pink', 'yellow', 'mint', 'lilac'];

/** The best three on steps, and the next few below. Equal scores share a rank, and stand equally high. */
export function podium(finishers: readonly Finisher[]): Picture {
  const shown = finishers.toSorted((a, b) => b.score - a.score).slice(0, STEPS.length + MOST_BELOW);
  const rows = Math.ceil(Math.max(0, shown.length - STEPS.length) / 2);
  return new Picture(WIDTH, FLOOR + 20 + rows * ROW).sketch((pen) => {
    drawConfetti(pen);
    for (const [place, finisher] of shown.entries()) {
      const rank = shown.findIndex(({ score }) => score === finisher.score) + 1;
      const below = place - STEPS.length;
      if (below < 0)
        pen.placed({ x: at(STEP_CENTRES, place), y: FLOOR }, () => drawStep(pen, finisher, rank));
      else {
        const [x, y] = [12 + 244 * Math.floor(below / rows), FLOOR + 32 + (below % rows) * ROW];
        pen.placed({ x, y }, () => drawRow(pen, finisher, rank));
      }
    }
  });
}

const markOf = ({ name, mark }: Finisher) => mark ?? initialsOf(name)[0] ?? '';

function drawConfetti(pen: Pen): void {
  for (let scrap = 0; scrap < 26; scrap++) {
    const [x, y] = [14 + ((scrap * 181) % (WIDTH - 28)), 10 + ((scrap * scrap * 7) % 60)];
    pen.placed({ x, y, angle: scrap }, () => pen.box(0, 0, 10, 5, 0, at(CONFETTI, scrap % CONFETTI.length)));
  }
}

/** About the middle of its foot. */
function drawStep(pen: Pen, finisher: Finisher, rank: number): void {
  const { height, colour } = at(STEPS, rank - 1);
  pen.box(0, -height / 2, STEP_WIDTH, height, 8, inked(colour));
  const name = drawableName(finisher.name) ?? markOf(finisher);
  const room = STEP_WIDTH - 12;
  pen.label(name, -nameWidth(name, 17, room) / 2, 20 - height, 17, 'ink', room);
  pen.text(String(finisher.score), 0, 18 - height / 2, 26, inked('white', 2.5));
  pen.placed({ y: -height - 42, scale: 2 }, () => drawBadge(pen, finisher.look, markOf(finisher)));
  if (rank === 1) pen.placed({ y: -height - 116, scale: 1.9 }, () => drawTrophy(pen));
  else pen.text(String(rank), 0, -height - 104, 26, inked(colour));
}

/** From the middle of its left end. */
function drawRow(pen: Pen, finisher: Finisher, rank: number): void {
  pen.box(118, 0, 236, ROW - 6, 10, 'dusk');
  pen.text(String(rank), 15, 0, 15, 'mist');
  pen.placed({ x: 44, scale: 0.8 }, () => drawBadge(pen, finisher.look, markOf(finisher)));
  pen.label(drawableName(finisher.name) ?? markOf(finisher), 66, 0, 15, 'white', 122);
  pen.text(String(finisher.score), 212, 0, 16, 'white');
}
