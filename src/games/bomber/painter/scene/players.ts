import type { Point } from '../../../../drawing/kit/pen.ts';
import { isPale } from '../../../../drawing/kit/seats.ts';
import { at } from '../../../../lib/at.ts';
import { SPIKES } from '../../board/cell.ts';
import { NOWHERE } from '../../board/grid.ts';
import { cellAt, type Player, type Position } from '../../state/position.ts';
import { heldSticks } from '../sprites/dynamite.ts';
import {
  bellyMark,
  player as figure,
  glory,
  heldNeedle,
  type Mood,
  shield,
  teamSign,
  token,
  tokenMark,
  trap,
  trapWater,
} from '../sprites/players.ts';
import { spikesUnderfoot } from '../sprites/scenery.ts';
import { hearts } from '../sprites/traces.ts';
import type { Place, Stage } from './stage.ts';

/** Where each stands when one, two, three or four share a tile, and how large. Any more stand on those. */
const HUDDLES: readonly { scale: number; offsets: readonly Point[] }[] = [
  { scale: 1.08, offsets: [[0, 0]] },
  {
    scale: 0.78,
    offsets: [
      [-11, -7],
      [11, 5],
    ],
  },
  {
    scale: 0.66,
    offsets: [
      [0, -12],
      [-13, 10],
      [13, 10],
    ],
  },
  {
    scale: 0.62,
    offsets: [
      [-12, -12],
      [12, -12],
      [-12, 12],
      [12, 12],
    ],
  },
];

export interface Pose {
  readonly mood: Mood;
  readonly hasWon?: boolean;
  /** By default, the player's tile. */
  readonly place?: Place;
}

export function drawPlayers(
  stage: Stage,
  marks: readonly string[],
  poseOf: (player: Player) => Pose,
  players = stage.view.players,
): void {
  const { view } = stage;
  const present = players.filter(({ tile }) => tile !== NOWHERE).sort((a, b) => a.tile - b.tile);
  const wearsTeam = hasTeams(view);
  for (const player of present) {
    const { seat, look, tile, trapped } = player;
    const { mood, place = tile, hasWon } = poseOf(player);
    if (stage.isDistant) {
      stage.put(token(look), place);
      stage.put(tokenMark(at(marks, seat), isPale(look)), place);
      continue;
    }
    const together = present.filter((other) => other.tile === tile);
    const { scale, offsets } = at(HUDDLES, Math.min(together.length, HUDDLES.length) - 1);
    const [right, down] = at(offsets, together.indexOf(player) % offsets.length);
    const gaze = stage.inwards(tile);

    if (trapped) stage.put(trapWater(), place);
    const size = trapped ? 0.85 : scale;
    stage.put(figure(look, mood, gaze, size), place, right, down);
    stage.put(bellyMark(at(marks, seat), size), place, right, down);
    if (place === tile && cellAt(view, tile) & SPIKES) stage.put(spikesUnderfoot(), place);
    if (trapped) stage.put(trap(trapped, -gaze), place);
    else if (player.shield > 0) stage.put(shield(player.shield, -gaze), place);
    if (player.sticks > 0) stage.put(heldSticks(player.sticks), place, -21, 2);
    const needles = view.rules.needles > 0 ? player.needles : 0;
    for (let needle = needles - 1; needle >= 0; needle--)
      stage.put(heldNeedle(), place, -22, 10 - 17 * needle);
    if (hasWon) stage.put(glory(gaze), place, right, down);
    if (wearsTeam) stage.put(teamSign(player.team), place, right + 23 * gaze, down - 13);
  }
}

/** Under each player's feet, where the rules give more than one. */
export function drawHearts(
  stage: Stage,
  players = stage.view.players,
  placeOf = ({ tile }: Player): Place => tile,
): void {
  const all = stage.view.rules.hearts;
  for (const player of players) {
    if (all > 1 && player.tile !== NOWHERE) stage.put(hearts(player.hearts, all), placeOf(player), 0, 23);
  }
}

function hasTeams({ players }: Position): boolean {
  return new Set(players.map(({ team }) => team)).size < players.length;
}
