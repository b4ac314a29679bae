import { ButtonStyle } from 'discord.js';
import { z } from 'zod';
import { button, type Card } from '../../discord/cards/card.ts';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { marksOf } from '../../discord/cards/marks.ts';
import { escapedName } from '../../discord/cards/names.ts';
import { asNews, boardPicture, eventsLine } from '../../discord/cards/scene.ts';
import type { CardOptions } from '../../discord/delivery/snapshot.ts';
import { SEAT_EMOJI } from '../../drawing/kit/seats.ts';
import type { Seat } from '../../games/kit/game.ts';
import { at } from '../../lib/at.ts';
import type { Person } from '../../match/rules/match.ts';
import type { Say } from '../../text/catalogue.ts';
import { padOf, playId } from '../play/index.ts';
import { dailyPuzzle } from './rules/book.ts';
import { BOT, PLAYER } from './rules/solver.ts';
import type { PuzzleAttempt } from './store.ts';
import { dateSolvedIn, stepOf, type Try } from './tries.ts';

const dateAndStep = z.tuple([z.iso.date(), field.number]);

export const customId = defineCustomIds({
  puzzle: z.tuple([]),
  puzzleRetry: dateAndStep,
  puzzleShare: dateAndStep,
});

/** Of a button that opens today's puzzle privately, from any message. */
export const puzzleId = customId('puzzle');

const MOST_SQUARES = 10;

export function puzzleCard(present: Try, streak: number, say: Say, { picture }: CardOptions): Card {
  const { attempt, match } = present;
  const { rules, view, turn, lastEvents: events } = match;
  const { task, turns } = dailyPuzzle(attempt.date);
  const isPlaying = !match.endedAt;
  const state = isPlaying ? 'playing' : dateSolvedIn(match) ? 'solved' : 'failed';
  const marks = marksOf(match);
  const badgeOf = (seat: Seat) => `${SEAT_EMOJI[seat]} **${marks[seat]}**`;
  const news = eventsLine(rules, events, say);
  const words = picture === 'none' && isPlaying ? rules.describeBoard(view, PLAYER) : [];

  const here = [attempt.date, stepOf(present)] as const;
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
      say('puzzle.title', { date: attempt.date, tries: attempt.tries }),
      say(task),
      say(`puzzle.${state}`, {
        you: badgeOf(PLAYER),
        seat: rules.describeSeat(view, PLAYER),
        turn,
        turns,
        streak,
      }),
      isPlaying && say('puzzle.bot', { bot: badgeOf(BOT), seat: rules.describeSeat(view, BOT) }),
      events.length > 0 && (!!news || isPlaying) && asNews(news || say('board.quiet')),
      ...words.map((line) => say(line)),
    ],
    pictures: {
      new: () => [boardPicture(rules, { view, events, marks, isUnscored: true }, say)],
      kept: () => 'kept' as const,
      none: () => [],
    }[picture](),
    rows: [
      ...(isPlaying ? padOf(match, at(match.players, PLAYER)) : []),
      state === 'solved' ? [share] : [retry, help],
    ],
  };
}

export function puzzleHelpCard({ attempt, match }: Try, say: Say): Card {
  const { task } = dailyPuzzle(attempt.date);
  return {
    lines: [say('puzzle.title', { date: attempt.date, tries: attempt.tries }), say(task), say('puzzle.help')],
    rows: [
      [button(playId('help', match.game), { label: say('puzzle.gameRules', { game: match.rules.name }) })],
    ],
  };
}

/** A square for each try, and nothing of the position. */
export function sharedPuzzleCard(
  { date, tries }: PuzzleAttempt,
  person: Person,
  streak: number,
  say: Say,
): Card {
  const squares = `${'💥'.repeat(Math.min(tries, MOST_SQUARES) - 1)}🟩`;
  return { lines: [say('puzzle.shared', { name: escapedName(person.name), date, tries, squares, streak })] };
}
