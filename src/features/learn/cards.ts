import { ButtonStyle, subtext } from 'discord.js';
import { z } from 'zod';
import { type Button, button, type Card } from '../../discord/cards/card.ts';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { marksOf } from '../../discord/cards/marks.ts';
import { dotted, picturesOf, primaryButton, wordsInstead } from '../../discord/cards/parts.ts';
import { asNews, eventsLine } from '../../discord/cards/scene.ts';
import type { CardOptions } from '../../discord/delivery/snapshot.ts';
import { SEAT_EMOJI } from '../../drawing/kit/seats.ts';
import type { GameId } from '../../games/kit/game.ts';
import { findGame } from '../../games/list.ts';
import { at } from '../../lib/at.ts';
import type { Match } from '../../match/rules/match.ts';
import type { Say } from '../../text/catalogue.ts';
import { padOf, playId } from '../play/index.ts';
import { lessonPicture } from './picture.ts';
import { LESSONS, type Lesson } from './rules/lessons.ts';
import { flagOf, LEARNER, type LessonState, pointsOf, stateOf } from './rules/variant.ts';

export const customId = defineCustomIds({
  learn: z.tuple([field.game]),
  lesson: z.tuple([field.game, field.text]),
  playEasy: z.tuple([field.game]),
});

/** For a button on any message. It opens the lessons privately, and leaves that message as it is. */
export const learnId = (game: GameId) => customId('learn', game);

export function lessonCard(match: Match, lesson: Lesson, say: Say, options: CardOptions): Card {
  const { rules, view, turn, status, lastEvents: events } = match;
  const reached = stateOf(findGame(match.game, rules.rulesVersion), lesson, match.position);
  // One that was left alone has ended all the same.
  const state = match.endedAt && reached === 'playing' ? 'late' : reached;
  const isPlaying = state === 'playing';
  const marks = marksOf(match);
  const points = pointsOf(lesson);
  const news = eventsLine(rules, events, say, 2);
  const progress = [
    say('learn.you', { you: `${SEAT_EMOJI[LEARNER]} ${marks[LEARNER]}`, turn, turns: lesson.turns }),
    points && say('learn.points', { score: at(status.scores, LEARNER), points }),
  ];
  const learner = at(match.players, LEARNER);
  const viewer = { seat: LEARNER, armed: learner.armed ?? undefined };
  const scene = { view, events, marks, viewer, isUnscored: true };
  const flag = state === 'passed' ? undefined : flagOf(lesson);

  return {
    lines: [
      titleLine(match, lesson, say),
      state !== 'passed' && taskLine(lesson, say),
      isPlaying && subtext(dotted(...progress)),
      !!news && asNews(news),
      state === 'passed' && say(nextLesson(match, lesson) ? 'learn.passed' : 'learn.finished'),
      (state === 'hit' || state === 'late') && `${say(`learn.${state}`)} ${say(`lesson.${lesson.name}.tip`)}`,
      ...wordsInstead(options, match, say, LEARNER),
    ],
    pictures: picturesOf(options, () => lessonPicture(rules, scene, flag, say)),
    rows: isPlaying ? padOf(match, learner) : [nextSteps(match, lesson, state, say)],
  };
}

export function lessonHelpCard(match: Match, lesson: Lesson, say: Say): Card {
  return {
    lines: [titleLine(match, lesson, say), taskLine(lesson, say), say(`lesson.${lesson.name}.tip`)],
    rows: [[button(playId('help', match.game), { label: say('learn.rules', { game: match.rules.name }) })]],
  };
}

function titleLine({ game, rules }: Match, lesson: Lesson, say: Say): string {
  const lessons = LESSONS[game];
  return say('learn.title', { number: lessons.indexOf(lesson) + 1, count: lessons.length, game: rules.name });
}

function taskLine(lesson: Lesson, say: Say): string {
  return say(`lesson.${lesson.name}.task`, { flag: flagOf(lesson) ?? '', points: pointsOf(lesson) ?? 0 });
}

function nextLesson({ game }: Match, lesson: Lesson): Lesson | undefined {
  return LESSONS[game][LESSONS[game].indexOf(lesson) + 1];
}

/** Whoever is stuck may go on all the same. */
function nextSteps(match: Match, lesson: Lesson, state: LessonState, say: Say): Button[] {
  const next = nextLesson(match, lesson);
  const onward = (style: ButtonStyle.Success | ButtonStyle.Secondary) =>
    next
      ? button(customId('lesson', match.game, next.name), { label: say('learn.next'), style })
      : button(customId('playEasy', match.game), {
          label: say('learn.play', { level: say('level.easy') }),
          style,
        });
  if (state === 'passed') return [onward(ButtonStyle.Success)];
  return [
    primaryButton(customId('lesson', match.game, lesson.name), say('learn.retry')),
    onward(ButtonStyle.Secondary),
  ];
}
