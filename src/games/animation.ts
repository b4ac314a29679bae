import { encodeGif, type Frame } from '../drawing/kit/gif.ts';
import type { Painter, Scene } from '../drawing/painter.ts';
import { withScoreboard } from '../drawing/scoreboard.ts';
import { at } from '../lib/at.ts';
import type { Game } from './kit/game.ts';

const MAX_BYTES = 2_000_000;
/** About as many frames as fit. */
const MAX_FRAMES = 640;

interface Quality {
  readonly framesPerTurn: number;
  readonly shrink: number;
}

/** Best first. A replay takes the first that fits. */
const QUALITIES: readonly Quality[] = [
  { framesPerTurn: 8, shrink: 1 },
  { framesPerTurn: 5, shrink: 1 },
  { framesPerTurn: 3, shrink: 1 },
  { framesPerTurn: 3, shrink: 0.75 },
  { framesPerTurn: 2, shrink: 0.75 },
  { framesPerTurn: 2, shrink: 0.5 },
  { framesPerTurn: 1, shrink: 0.5 },
];

export function animate(game: Game, painter: Painter, scenes: readonly Scene[]): Buffer {
  const turns = scenes.length - 1;
  // A long match plays faster, so that it is over in about a minute.
  const turnTime = Math.max(300, Math.min(900, 60_000 / turns));

  function* frames({ framesPerTurn, shrink }: Quality): Generator<Frame> {
    for (const [turn, scene] of scenes.entries()) {
      const before = at(scenes, Math.max(0, turn - 1)).view;
      // A third of each turn is a rest on its result. A hit is worth a longer one, and the end the longest.
      const isHit = game.countHits(scene.view, scene.events) > 0;
      const rest = turn === turns ? 4000 : turnTime * (isHit ? 4 / 3 : 1 / 3);
      for (let frame = turn === 0 ? framesPerTurn : 1; frame <= framesPerTurn; frame++) {
        const isOver = frame === framesPerTurn;
        const status = { ...game.status(isOver ? scene.view : before), turn: turn + 1 };
        const board = painter.frame(before, scene, frame / framesPerTurn, shrink);
        const milliseconds = (turnTime * 2) / 3 / framesPerTurn + (isOver ? rest : 0);
        const picture =
          painter.withScores?.(board, status, scene) ?? withScoreboard(board, status, scene.marks);
        yield { picture, milliseconds };
      }
    }
  }

  for (const quality of QUALITIES.filter(({ framesPerTurn }) => framesPerTurn * turns <= MAX_FRAMES)) {
    const gif = encodeGif(frames(quality), MAX_BYTES);
    if (gif) return gif;
  }
  throw new RangeError(`A replay of ${turns} turns does not fit in ${MAX_BYTES} bytes`);
}
