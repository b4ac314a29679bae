import type { GameId } from '../../games/kit/game.ts';
import { findGame } from '../../games/list.ts';
import { at } from '../../lib/at.ts';
import { createMatch, type SeatSpec } from '../../match/create.ts';
import { reportBoards } from '../../match/follow-delivery.ts';
import { type Match, NO_LADDER } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import type { Place } from '../../messages/live-message.ts';
import { findLesson, LESSONS, type Lesson } from './rules/lessons.ts';
import { BOT, LEARNER } from './rules/variant.ts';
import { passedLessons } from './store.ts';

export function lessonIn({ origin, game, variant }: Match): Lesson | undefined {
  return origin === 'lesson' ? findLesson(game, variant?.split(' ')[1]) : undefined;
}

/** A person has one at most. */
export function openTry(store: Store, userId: string): Match | undefined {
  return store.matches.openFor(userId, { withPractice: true }).find(lessonIn);
}

/** The first that the person has yet to pass; after the last, the first again. */
export function dueLesson(store: Store, userId: string, game: GameId): Lesson {
  const passed = passedLessons(store).of(userId, game);
  return LESSONS[game].find(({ name }) => !passed.includes(name)) ?? at(LESSONS[game], 0);
}

interface TryRequest {
  readonly userId: string;
  readonly place: Place;
  readonly game: GameId;
  readonly lesson: Lesson;
  /** The try whose button asked for this one. */
  readonly last?: Match;
}

/** The new try takes over the boards of the last and of an open one, whose matches are deleted. */
export function beginTry(store: Store, { userId, place, game, lesson, last }: TryRequest): Match {
  const rules = findGame(game);
  const seats: SeatSpec[] = [
    { team: LEARNER, kind: 'person', userId, name: 'P', place },
    { team: BOT, kind: 'bot', userId: null, name: 'B', controller: 'script', place },
  ];
  return store.transaction(() => {
    const replaced = new Set([last?.id, openTry(store, userId)?.id].filter((id) => id !== undefined));
    const { id } = createMatch(store, {
      game,
      variant: `lesson ${lesson.name}`,
      origin: 'lesson',
      isPractice: true,
      ladderId: NO_LADDER,
      start: lesson.start,
      seats: seats.slice(0, rules.status(rules.parse(lesson.start)).scores.length),
    });
    for (const oldId of replaced) {
      for (const board of store.messages.of('match', oldId)) store.messages.handOver(board.id, 'match', id);
      store.matches.remove(oldId);
    }
    // Starts its clock, so that it ends and is deleted even if it is never shown.
    reportBoards(store, id);
    return store.matches.get(id);
  });
}

export function recordPass(store: Store, match: Match): void {
  const lesson = lessonIn(match);
  const { userId, verdict } = at(match.players, LEARNER);
  if (lesson && userId && verdict === 'won')
    passedLessons(store).add({ userId, game: match.game, lesson: lesson.name });
}
