import board from './board.ts';
import bot from './bot.ts';
import find from './find.ts';
import forget from './forget.ts';
import help from './help.ts';
import hint from './hint.ts';
import leaderboard from './leaderboard.ts';
import learn from './learn.ts';
import matches from './matches.ts';
import move from './move.ts';
import party from './party.ts';
import play from './play.ts';
import profile from './profile.ts';
import puzzle from './puzzle.ts';
import reminders from './reminders.ts';
import replay from './replay.ts';
import resign from './resign.ts';
import review from './review.ts';
import settings from './settings.ts';
import tournament from './tournament.ts';

export const COMMANDS = [
  play,
  party,
  find,
  matches,
  move,
  board,
  hint,
  resign,
  help,
  learn,
  leaderboard,
  profile,
  tournament,
  puzzle,
  bot,
  replay,
  review,
  reminders,
  settings,
  forget,
];
