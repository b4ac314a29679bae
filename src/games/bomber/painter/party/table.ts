import { drawableName } from '../../../../drawing/kit/lettering.ts';
import { Picture } from '../../../../drawing/kit/picture.ts';
import { badge } from '../../../../drawing/kit/seats.ts';
import { clock, crown, stampNumber } from '../../../../drawing/kit/symbols.ts';
import type { Scene, Standing } from '../../../../drawing/painter.ts';
import { card } from '../../../../drawing/scoreboard.ts';
import { at } from '../../../../lib/at.ts';
import { type Position, playerAt } from '../../state/position.ts';
import { leaderOf } from '../scene/objects.ts';

/** Room for the largest field. Smaller ones are centred in it, so that neither message nor animation changes shape. */
const [WIDTH, FIELD_HEIGHT] = [504, 440];
const ROW = 46;
const HEADER = 2 * ROW + 4;
const CLOCK_WIDTH = 56;
const PITCH = (WIDTH - CLOCK_WIDTH - 2) / 2;
const MOST_SHOWN = 4;
/** The sizes at which an animation is made. */
const ZOOMS = [0.5, 0.75, 1];

/** The field under the turn and the four who have the most points. */
export function withTopOfTable(field: Picture, status: Standing, scene: Scene<Position>): Picture {
  const zoom = ZOOMS.find((each) => field.columns <= WIDTH * each) ?? 1;
  const picture = new Picture(WIDTH, HEADER + FIELD_HEIGHT, zoom);
  picture.paste(field, (WIDTH - field.columns / zoom) / 2, HEADER + (FIELD_HEIGHT - field.rows / zoom) / 2);
  picture.paste(header(status, scene, zoom), 0, 0);
  return picture;
}

function header({ turn, scores, playing }: Standing, { view, marks, names }: Scene<Position>, zoom: number) {
  const picture = new Picture(WIDTH, HEADER, zoom, 'ink');
  picture.stamp(clock(), CLOCK_WIDTH / 2, 30);
  stampNumber(picture, String(turn - 1), CLOCK_WIDTH / 2, 62, 20, 'mist');

  const top = [...scores.keys()]
    .filter((seat) => playing[seat] || at(scores, seat) > 0)
    .sort((a, b) => at(scores, b) - at(scores, a))
    .slice(0, MOST_SHOWN)
    .map((seat, place) => ({
      seat,
      left: CLOCK_WIDTH + (place % 2) * PITCH,
      y: 2 + (Math.floor(place / 2) + 0.5) * ROW,
    }));
  const leader = leaderOf(scores);
  for (const { seat, left, y } of top) {
    const leads = seat === leader;
    picture.stamp(card(PITCH - 5, leads ? 'leads' : 'plain'), left + PITCH / 2, y);
    picture.stamp(badge(playerAt(view, seat).look, at(marks, seat), 0.9), left + 25, y + (leads ? 3 : 0));
    if (leads) picture.stamp(crown(0.6), left + 25, y - 14);
    stampNumber(picture, String(at(scores, seat)), left + PITCH - 28, y, 20, leads ? 'gold' : 'white');
  }
  if (!names) return picture;
  return picture.sketch((pen) => {
    for (const { seat, left, y } of top) {
      const name = drawableName(names[seat] ?? '');
      if (name) pen.label(name, left + 48, y, 17, seat === leader ? 'ink' : 'white', PITCH - 100);
    }
  });
}
