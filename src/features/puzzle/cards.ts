import { ButtonStyle } from 'discord.js';
import { button, type Card } from '../../discord/cards/card.ts';
import { escapedName } from '../../discord/cards/names.ts';
import { asNews, boardPicture, eventsLine } from '../../discord/cards/scene.ts';
import { SEAT_EMOJI } from '../../drawing/index.ts';
import { BOT, PLAYER } from '../../games/bomber/puzzle/solver.ts';
import type { Seat } from '../../games/game.ts';
import { findGame } from '../../games/list.ts';
import { drawHelp } from '../../games/pictures.ts';
import type { Person } from '../../match/rules/match.ts';
import type { Say } from '../../text/catalogue.ts';
import { padRows } from '../play/board/pad.ts';
import { customId } from '../play/ids.ts';
import { type Puzzling, stepOf } from './attempt.ts';

/** The player's and the bot's. */
export const PUZZLE_MARKS = ['P', 'B'];

const MOST_SQUARES = 10;

const badgeOf = (seat: Seat) => `${SEAT_EMOJI[seat]} **${PUZZLE_MARKS[seat]}**`;

export interface PuzzleOptions {
  readonly streak: number;
  /** Whether solving this puzzle earned the badge for a streak. */
  readonly earnedBadge: boolean;
  readonly armed?: string;
  readonly inWords?: boolean;
}

export function puzzleCard(
  puzzling: Puzzling,
  say: Say,
  { streak, earnedBadge, armed, inWords }: PuzzleOptions,
): Card {
  const { puzzle, attempt, position, events, state } = puzzling;
  const game = findGame('bomber', position.rules.version);
  const unscored = events.map((event) => (event.kind === 'hit' ? { ...event, scorers: [] } : event));
  const news = eventsLine(game, unscored, say);
  const here = [attempt.date, stepOf(attempt)] as const;
  const retry = button(customId('puzzleRetry', ...here), {
    label: say('puzzle.retry'),
    disabled: attempt.orders.length === 0,
  });
  const help = button(customId('puzzleHelp', ...here), { emoji: '❓' });
  const keys = () =>
    game.pad(position, PLAYER, armed).map((row) => row.filter(({ kind }) => kind !== 'help'));
  const pad = () =>
    padRows(keys(), {
      game: game.id,
      menu: customId('puzzleWords', ...here),
      order: (input) => customId('puzzleOrder', ...here, input),
      arm: (action) => customId('puzzleArm', ...here, action),
    });
  const share = button(customId('puzzleShare', ...here), {
    label: say('puzzle.share'),
    style: ButtonStyle.Success,
    disabled: attempt.shared,
  });

  return {
    lines: [
      say('puzzle.title', { date: attempt.date, tries: attempt.tries }),
      say(puzzle.task),
      say(`puzzle.${state}`, {
        you: badgeOf(PLAYER),
        seat: game.describeSeat(position, PLAYER),
        turn: position.turn,
        turns: puzzle.turns,
        streak,
      }),
      earnedBadge &&
        say('badge.puzzleEarned', {
          badge: say('badge.puzzleStreak'),
          about: say('badge.puzzleStreak.about'),
        }),
      state === 'playing' && say('puzzle.bot', { bot: badgeOf(BOT), seat: game.describeSeat(position, BOT) }),
      events.length > 0 && (!!news || state === 'playing') && asNews(news || say('board.quiet')),
      ...(inWords ? game.describeBoard(position, PLAYER).map((line) => say(line)) : []),
    ],
    pictures: [boardPicture(game, { view: position, events, marks: PUZZLE_MARKS, isUnscored: true }, say)],
    rows: state === 'playing' ? [...pad(), [retry, help]] : [state === 'solved' ? [share] : [retry, help]],
  };
}

/** The rules that this day's puzzle is played by. */
export function puzzleHelpCard({ position }: Puzzling, say: Say): Card {
  const game = findGame('bomber', position.rules.version);
  return {
    lines: [say(game.help)],
    pictures: [{ name: 'help.png', data: drawHelp(game), alt: say(game.pitch) }],
  };
}

/** A square for each try, and nothing of the position. */
export function sharedPuzzleCard(
  { attempt: { date, tries } }: Puzzling,
  person: Person,
  streak: number,
  say: Say,
): Card {
  const squares = `${'💥'.repeat(Math.min(tries, MOST_SQUARES) - 1)}🟩`;
  return { lines: [say('puzzle.shared', { name: escapedName(person.name), date, tries, squares, streak })] };
}
