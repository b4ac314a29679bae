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
import type { BoardCanvas, Place } from './canvas.ts';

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
  canvas: BoardCanvas,
  marks: readonly string[],
  poseOf: (player: Player) => Pose,
  players = canvas.view.players,
): void {
  const { view } = canvas;
  const present = players.filter(({ tile }) => tile !== NOWHERE).sort((a, b) => a.tile - b.tile);
  const wearsTeam = hasTeams(view);
  for (const player of present) {
    const { seat, look, tile, trapped } = player;
    const { mood, place = tile, hasWon } = poseOf(player);
    if (canvas.isDistant) {
      canvas.put(token(look), place);
      canvas.put(tokenMark(at(marks, seat), isPale(look)), place);
      continue;
    }
    const together = present.filter((other) => other.tile === tile);
    const { scale, offsets } = at(HUDDLES, Math.min(together.length, HUDDLES.length) - 1);
    const [right, down] = at(offsets, together.indexOf(player) % offsets.length);
    const gaze = canvas.inwards(tile);

    if (trapped) canvas.put(trapWater(), place);
    const size = trapped ? 0.85 : scale;
    canvas.put(figure(look, mood, gaze, size), place, right, down);
    canvas.put(bellyMark(at(marks, seat), size), place, right, down);
    if (place === tile && cellAt(view, tile) & SPIKES) canvas.put(spikesUnderfoot(), place);
    if (trapped) canvas.put(trap(trapped, -gaze), place);
    else if (player.shield > 0) canvas.put(shield(player.shield, -gaze), place);
    if (player.sticks > 0) canvas.put(heldSticks(player.sticks), place, -21, 2);
    const needles = view.rules.needles > 0 ? player.needles : 0;
    for (let needle = needles - 1; needle >= 0; needle--)
      canvas.put(heldNeedle(), place, -22, 10 - 17 * needle);
    if (hasWon) canvas.put(glory(gaze), place, right, down);
    if (wearsTeam) canvas.put(teamSign(player.team), place, right + 23 * gaze, down - 13);
  }
}

/** Under each player's feet, where the rules give more than one. */
export function drawHearts(
  canvas: BoardCanvas,
  players = canvas.view.players,
  placeOf = ({ tile }: Player): Place => tile,
): void {
  const all = canvas.view.rules.hearts;
  for (const player of players) {
    if (all > 1 && player.tile !== NOWHERE) canvas.put(hearts(player.hearts, all), placeOf(player), 0, 23);
  }
}

function hasTeams({ players }: Position): boolean {
  return new Set(players.map(({ team }) => team)).size < players.length;
}
