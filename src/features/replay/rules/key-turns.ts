import type { Hit, Seat } from '../../../games/kit/game.ts';
import { at } from '../../../lib/at.ts';
import { type MatchRecord, replay } from '../../../match/record.ts';
import { Critic, type Lesson } from './critic.ts';
import { storyOf } from './story.ts';

/** With the overview, two rows of buttons. */
const MOST_KEY_TURNS = 7;
const MOST_MISSED_CHANCES = 2;

/** Which turns a review keeps when there are too many, the weightiest first. */
const WEIGHTS = {
  readersKnockout: 9,
  turningPoint: 8,
  matchThrownAway: 7,
  hitOnReader: 6,
  knockout: 5,
  missedChance: 4,
  hitByReader: 3,
  otherHit: 2,
};

/** A turn that a review tells of. The lesson of a hit may be about an earlier turn, on which it became certain. */
export interface KeyTurn {
  readonly turn: number;
  readonly lesson?: Lesson;
}

interface Candidate {
  readonly turn: number;
  readonly weight: number;
  /** Put off until the turn is kept, since it takes a search. */
  findLesson(): Lesson | undefined;
}

/** The turns that mattered most to the reader, in the order played. Someone who did not play reads for every person. */
export function findKeyTurns(record: MatchRecord, reader?: Seat): KeyTurn[] {
  const moments = replay(record);
  const critic = new Critic(record, moments);
  const people = [...record.teams.keys()].filter((seat) =>
    record.sources.some((sources) => sources[seat] && sources[seat] !== 'bot'),
  );
  const readers = reader === undefined ? people : [reader];
  const isWatched = (turn: number) => readers.some((seat) => at(record.orders, turn - 1)[seat]);

  function weigh({ seat, kind, by }: Hit): number {
    if (readers.includes(seat)) return kind === 'knockout' ? WEIGHTS.readersKnockout : WEIGHTS.hitOnReader;
    if (kind === 'knockout') return WEIGHTS.knockout;
    return by.some((each) => readers.includes(each)) ? WEIGHTS.hitByReader : WEIGHTS.otherHit;
  }
  const turningPoint = storyOf(record, moments).turningPoint?.turn;
  const hits = moments.flatMap(({ hits }, turn) =>
    // What the others did once the reader was out is no part of the reader's story, unless it decided the match.
    hits
      .filter(() => turn === turningPoint || isWatched(turn))
      .map((hit) => ({
        turn,
        weight: weigh(hit),
        // A bot needs no advice, and without any the page shows the hit itself.
        findLesson: () => (people.includes(hit.seat) ? critic.causeOfHit(turn, hit.seat) : undefined),
      })),
  );
  const chances = readers
    .flatMap((seat) => critic.missedChances(seat))
    .sort((a, b) => b.cost - a.cost)
    .filter((lesson, _, all) => lesson === all.find((other) => isSameAdvice(lesson, other)))
    .slice(0, MOST_MISSED_CHANCES)
    .map((lesson) => ({
      turn: lesson.turn,
      weight: lesson.cost >= 100 ? WEIGHTS.matchThrownAway : WEIGHTS.missedChance,
      findLesson: () => lesson,
    }));
  const turning = turningPoint
    ? [{ turn: turningPoint, weight: WEIGHTS.turningPoint, findLesson: () => undefined }]
    : [];
  return keepWeightiest([...hits, ...chances, ...turning]);
}

const isSameAdvice = (a: Lesson, b: Lesson) => a.seat === b.seat && a.reason.key === b.reason.key;

/** Among equals the later turn is kept, as nearer to the end. A turn has its weightiest candidate's lesson. */
function keepWeightiest(candidates: readonly Candidate[]): KeyTurn[] {
  const ranked = candidates.toSorted((a, b) => b.weight - a.weight || b.turn - a.turn);
  const turns = [...new Set(ranked.map(({ turn }) => turn))].slice(0, MOST_KEY_TURNS);
  return turns
    .sort((a, b) => a - b)
    .map((turn) => {
      const lessons = ranked.filter((each) => each.turn === turn).map((each) => each.findLesson());
      return { turn, lesson: lessons.find(Boolean) };
    });
}
