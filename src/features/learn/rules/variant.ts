import { tileName } from '../../../games/bomber/board/grid.ts';
import { isPlaying, type Position, playerAt } from '../../../games/bomber/state/position.ts';
import type { Game } from '../../../games/kit/game.ts';
import { randomStream } from '../../../games/kit/random.ts';
import { at } from '../../../lib/at.ts';
import type { Rules } from '../../../match/rules/match.ts';
import { phrase } from '../../../text/phrase.ts';
import type { Lesson } from './lessons.ts';

export const LEARNER = 0;
export const BOT = 1;

/** In place of the match's own, so that every try goes as the tests proved it. */
const SEED = 'lesson';

export type LessonState = 'playing' | 'passed' | 'hit' | 'late';

export const flagOf = ({ goal }: Lesson) => (goal !== 'survive' && 'flag' in goal ? goal.flag : undefined);
export const pointsOf = ({ goal }: Lesson) =>
  goal !== 'survive' && 'points' in goal ? goal.points : undefined;

export function stateOf(game: Game, lesson: Lesson, position: unknown): LessonState {
  const { turn, scores, playing, outcome } = game.status(position);
  if (!playing[LEARNER]) return 'hit';
  if (turn === 1) return 'playing';
  const { isHurt, tile } = learnerIn(game, position);
  if (isHurt && lesson.bot !== 'easy') return 'hit';
  if (tile === flagOf(lesson) || at(scores, LEARNER) >= (pointsOf(lesson) ?? Infinity)) return 'passed';
  if (outcome) return outcome.ranks[LEARNER] === 1 ? 'passed' : 'late';
  if (turn <= lesson.turns) return 'playing';
  return lesson.goal === 'survive' ? 'passed' : 'late';
}

function learnerIn(game: Game, position: unknown): { isHurt: boolean; tile: string | null } {
  // A lesson's tank keeps off the crown, so it scores only by a hit.
  if (game.id === 'tanks') return { isHurt: at(game.status(position).scores, BOT) > 0, tile: null };
  const { grid, rules } = position as Position;
  const player = playerAt(position as Position, LEARNER);
  return {
    isHurt: !isPlaying(player) || player.trapped > 0 || player.hearts < rules.hearts,
    tile: tileName(grid, player.tile),
  };
}

/** The game, with a lesson's goal in place of its usual end. */
export function asLesson(game: Game, lesson: Lesson): Rules {
  const { bot, turns } = lesson;
  return {
    ...game,
    step: (position, orders) => game.step(position, orders, SEED),
    status(position) {
      const state = stateOf(game, lesson, position);
      const status = game.status(position);
      const ranks = (state === 'passed' ? [1, 2] : [2, 1]).slice(0, status.scores.length);
      return {
        ...status,
        lastTurn: turns,
        outcome: state === 'playing' ? undefined : { ranks, reason: 'points' },
      };
    },
    describeBoard(view, seat) {
      const [turnLine, ...rest] = game.describeBoard(view, seat);
      const tile = flagOf(lesson);
      return [
        ...(turnLine ? [phrase(turnLine.key, { ...turnLine.values, lastTurn: turns })] : []),
        ...(tile ? [phrase('learn.flag', { tile })] : []),
        ...rest,
      ];
    },
    script(view, seat) {
      const { turn } = game.status(view);
      if (bot === 'easy') return game.chooseOrder(bot, view, seat, randomStream(SEED, turn));
      const order = bot?.[turn - 1] ?? 'stay';
      return game.legalOrders(view, seat).includes(order) ? order : game.safeOrder(view, seat);
    },
  };
}
