import { at } from '../lib/at.ts';
import { sidesOf } from '../lib/sides.ts';
import { inked } from './kit/pen.ts';
import { Picture } from './kit/picture.ts';
import { badge } from './kit/seats.ts';
import { sprites } from './kit/sprite.ts';
import { clock, skull, stampNumber, trophy } from './kit/symbols.ts';
import type { Standing } from './painter.ts';

const HEIGHT = 52;
const CLOCK_WIDTH = 84;
const MOST_ABREAST = 4;

const CARDS = { won: { fill: 'gold', edge: 'cream' }, leads: 'white', plain: 'dusk' } as const;

export const card = sprites(112, (pen, width: number, look: keyof typeof CARDS) =>
  pen.box(0, 0, width, 42, 12, CARDS[look]),
);

const ahead = sprites(16, (pen) => pen.shape('M0 -13 L11 0 L5 0 L5 12 L-5 12 L-5 0 L-11 0', inked('gold')));

/** The seats of the one team, of those still playing, that has the most points. */
export function leadersOf(
  { scores, playing }: Standing,
  teams: readonly number[] = [...scores.keys()],
): number[] {
  const total = (side: readonly number[]) => side.reduce((sum, seat) => sum + at(scores, seat), 0);
  const left = sidesOf(teams).filter((side) => side.some((seat) => playing[seat]));
  return left.find((side) => left.every((other) => other === side || total(side) > total(other))) ?? [];
}

export function isWinner(outcome: Standing['outcome'], seat: number): boolean {
  return outcome?.ranks[seat] === 1 && outcome.reason !== 'draw';
}

/** The board under a strip with the turns played and each player's score. Winners get gold and a trophy, `leaders` white and an arrow. */
export function withScoreboard(
  board: Picture,
  status: Standing,
  marks: readonly string[],
  leaders: readonly number[] = [],
): Picture {
  const seats = status.scores.length;
  const abreast = Math.min(seats, MOST_ABREAST);
  const picture = new Picture(
    board.width,
    board.height + HEIGHT * Math.ceil(seats / abreast),
    board.zoom,
    'ink',
  );
  picture.paste(board, 0, (picture.rows - board.rows) / board.zoom);
  picture.stamp(clock(), 20, HEIGHT / 2);
  stampNumber(picture, String(status.turn - 1), 58, HEIGHT / 2, 17, 'mist');

  const pitch = Math.min(150, Math.floor((board.width - CLOCK_WIDTH - 4) / abreast));
  for (const [seat, mark] of marks.slice(0, seats).entries()) {
    const x = board.width - 4 - (abreast - (seat % abreast) - 0.5) * pitch;
    const y = (Math.floor(seat / abreast) + 0.5) * HEIGHT;
    const won = isWinner(status.outcome, seat);
    const leads = leaders.includes(seat);
    picture.stamp(card(pitch - 8, won ? 'won' : leads ? 'leads' : 'plain'), x, y);
    picture.stamp(badge(seat, mark, 0.85), x - pitch / 2 + 24, y);
    stampNumber(picture, String(at(status.scores, seat)), x + 1, y, 18, leads ? 'gold' : 'white');
    if (won) picture.stamp(trophy(0.8), x + pitch / 2 - 22, y);
    else if (!status.playing[seat]) picture.stamp(skull(0.8), x + pitch / 2 - 22, y);
    else if (leads) picture.stamp(ahead(), x + pitch / 2 - 19, y);
  }
  return picture;
}
