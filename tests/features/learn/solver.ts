import { asLesson, BOT, LEARNER, stateOf } from '../../../src/features/learn/rules/variant.ts';
import { findGame } from '../../../src/games/list.ts';

const MOST_LINES = 30;

/** The pad's keys, each with the key that arms it. */
export function keysOf(rules, view) {
  const arms = rules
    .pad(view, LEARNER)
    .flat()
    .filter(({ kind, look }) => kind === 'arm' && look !== 'blocked');
  return [undefined, ...arms].flatMap((arm) =>
    rules
      .pad(view, LEARNER, arm?.action)
      .flat()
      .filter(({ order }) => order)
      .map((key) => ({ ...key, arm: arm?.emoji })),
  );
}

/** A way to pass a lesson with the keys that `choose` offers: a beam search, by score. */
export function solve(gameId, lesson, choose = keysOf) {
  const game = findGame(gameId);
  const rules = asLesson(game, lesson);
  let lines = [{ position: rules.parse(lesson.start), keys: [], promise: 0 }];
  while (lines.length > 0) {
    const next = new Map();
    for (const { position, keys } of lines) {
      const view = rules.view(position);
      const reply = rules.status(view).playing[BOT] ? [rules.script(view, BOT, [])] : [];
      for (const key of choose(rules, view, keys.length)) {
        const after = rules.step(position, [key.order, ...reply], '').position;
        const state = stateOf(game, lesson, after);
        if (state === 'passed') return [...keys, key];
        if (state === 'playing')
          next.set(rules.print(after), {
            position: after,
            keys: [...keys, key],
            promise: promiseOf(rules, lesson, after),
          });
      }
    }
    lines = [...next.values()].sort((a, b) => b.promise - a.promise).slice(0, MOST_LINES);
  }
}

/** Points, and crates that are gone or that the bombs already down will break. */
function promiseOf(rules, lesson, position) {
  const score = rules.status(position).scores[LEARNER];
  if (!position.bombs) return score;
  let later = position;
  while (later.bombs.length > 0 && later.turn <= lesson.turns) later = rules.step(later, [], '').position;
  return score - rules.print(later).split('x').length - later.turn / 100;
}
