import { ButtonStyle, subtext } from 'discord.js';
import { z } from 'zod';
import { type Button, button, type Card, tab } from '../../discord/cards/card.ts';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { marksOf } from '../../discord/cards/marks.ts';
import { escapedName } from '../../discord/cards/names.ts';
import { picturesOf, wordsInstead } from '../../discord/cards/parts.ts';
import { asNews, boardPicture, eventsLine } from '../../discord/cards/scene.ts';
import type { CardOptions } from '../../discord/delivery/snapshot.ts';
import { SEAT_EMOJI } from '../../drawing/kit/seats.ts';
import type { Seat } from '../../games/kit/game.ts';
import { at } from '../../lib/at.ts';
import type { Person } from '../../match/rules/match.ts';
import type { Say } from '../../text/catalogue.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import { padOf, playId } from '../play/index.ts';
import { dailyPuzzle, levelOf, SOURCES, sourcesByLevel } from './rules/day.ts';
import { BOT, PLAYER } from './rules/solver.ts';
import { withGoal } from './rules/variant.ts';
import type { PuzzleAttempt } from './store.ts';
import { dateSolvedIn, PUZZLE_MARKS, stepOf, type Try } from './tries.ts';

const dateAndStep = z.tuple([z.iso.date(), field.number, z.enum(SOURCES).optional()]);

export const customId = defineCustomIds({
  puzzle: z.tuple([]),
  puzzleLevel: z.tuple([z.iso.date(), z.enum(SOURCES)]),
  puzzleRetry: dateAndStep,
  puzzleShare: dateAndStep,
});

/** Of a button that opens today's puzzle privately, from any message. */
export const puzzleId = customId('puzzle');

export const puzzleButton = (say: Say) => button(puzzleId, { emoji: '🧩', label: say('puzzle.offer') });

const MOST_SQUARES = 10;

export const levelName = (level: number): Phrase => phrase('puzzle.level', { level });

function titleOf({ date, source, tries }: PuzzleAttempt, say: Say): string {
  return say('puzzle.title', { date, level: levelName(levelOf(date, source)), tries });
}

/** Leads to the day's other puzzles. */
function levelTabs(attempt: PuzzleAttempt, solved: readonly boolean[], say: Say): Button[] {
  return sourcesByLevel(attempt.date).map((source, level) => {
    const label = `${solved[level] ? '✓ ' : ''}${say(levelName(level))}`;
    return tab(customId('puzzleLevel', attempt.date, source), label, source === attempt.source);
  });
}

/** The day's gentlest puzzle as it starts, which is the one that `puzzleId` opens first. */
export function puzzlePreview(date: string, say: Say) {
  const { goal, position: view, task } = dailyPuzzle(date, at(sourcesByLevel(date), 0));
  const scene = { view, events: [], marks: PUZZLE_MARKS, isUnscored: true };
  const you = `${SEAT_EMOJI[PLAYER]} **${PUZZLE_MARKS[PLAYER]}**`;
  return {
    task: `${say('puzzle.you', { you })} ${say(task)}`,
    draw: () => boardPicture(withGoal(goal), scene, say),
  };
}

/** `solved` is by level. */
export function puzzleCard(
  present: Try,
  streak: number,
  solved: readonly boolean[],
  say: Say,
  options: CardOptions,
): Card {
  const { attempt, match } = present;
  const { rules, view, turn, lastEvents: events } = match;
  const { task, turns } = dailyPuzzle(attempt.date, attempt.source);
  const isPlaying = !match.endedAt;
  const state = isPlaying ? 'playing' : dateSolvedIn(match) ? 'solved' : 'failed';
  const marks = marksOf(match);
  const badgeOf = (seat: Seat) => `${SEAT_EMOJI[seat]} **${marks[seat]}**`;
  const news = eventsLine(rules, events, say);

  const here = [attempt.date, stepOf(present), attempt.source] as const;
  const retry = button(customId('puzzleRetry', ...here), {
    label: say('puzzle.retry'),
    disabled: isPlaying && turn === 1,
  });
  const help = button(playId('matchHelp', match), { emoji: '❓' });
  const share = button(customId('puzzleShare', ...here), {
    label: say('puzzle.share'),
    style: ButtonStyle.Success,
    disabled: attempt.shared,
  });

  return {
    lines: [
      titleOf(attempt, say),
      say(task),
      say(`puzzle.${state}`, {
        left: solved.filter((isSolved) => !isSolved).length,
        you: badgeOf(PLAYER),
        seat: rules.describeSeat(view, PLAYER),
        turn,
        turns,
        streak,
      }),
      isPlaying && subtext(say('puzzle.bot', { bot: badgeOf(BOT), seat: rules.describeSeat(view, BOT) })),
      events.length > 0 && (!!news || isPlaying) && asNews(news || say('board.quiet')),
      ...wordsInstead(options, match, say, PLAYER),
    ],
    pictures: picturesOf(options, () => boardPicture(rules, { view, events, marks, isUnscored: true }, say)),
    rows: [
      ...(isPlaying ? padOf(match, at(match.players, PLAYER)) : [levelTabs(attempt, solved, say)]),
      state === 'solved' ? [share] : [retry, help],
    ],
  };
}

export function puzzleHelpCard({ attempt, match }: Try, solved: readonly boolean[], say: Say): Card {
  const { task } = dailyPuzzle(attempt.date, attempt.source);
  return {
    lines: [titleOf(attempt, say), say(task), say('puzzle.help')],
    rows: [
      levelTabs(attempt, solved, say),
      [button(playId('help', match.game), { label: say('puzzle.gameRules', { game: match.rules.name }) })],
    ],
  };
}

/** A square for each try, and nothing of the position. */
export function sharedPuzzleCard(
  { date, source, tries }: PuzzleAttempt,
  person: Person,
  streak: number,
  say: Say,
): Card {
  const squares = `${'💥'.repeat(Math.min(tries, MOST_SQUARES) - 1)}🟩`;
  return {
    lines: [
      say('puzzle.shared', {
        name: escapedName(person.name),
        date,
        level: levelName(levelOf(date, source)),
        tries,
        squares,
        streak,
      }),
    ],
  };
}
