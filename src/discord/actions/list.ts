import type { Refusal } from '../../match/refusal.ts';
import { helpCard, helpDetailsCard } from '../cards/help.ts';
import type { Action, ActionArguments, ActionName } from '../interactions/action-ids.ts';
import type { Handler, InteractionContext } from '../interactions/context.ts';
import { bringBoard } from './bring-board.ts';
import { find, playMeanwhile, react, ready, withdrawWait } from './finding.ts';
import { forget } from './forget.ts';
import { forManagers, inServer, onMatch } from './guards.ts';
import { hint, takeHint } from './hint.ts';
import { callRole } from './lobby-call.ts';
import { cancelListed, leaveListed, listMatches } from './matches.ts';
import { arm, order } from './ordering.ts';
import { organise } from './organising.ts';
import { puzzleArm, puzzleHelp, puzzleOrder, puzzleRetry, puzzleShare, puzzleWords } from './puzzle.ts';
import { reminders } from './reminders.ts';
import { jump, replay, review, reviewPage, shareReplay, step } from './replay.ts';
import { askResign, resign } from './resigning.ts';
import { endMatch, settings } from './settings.ts';
import { settingsPage } from './settings-pages.ts';
import { menu, watch, words } from './show-board.ts';
import { leaderboard, profile } from './standings.ts';
import { easierLevel, join, leave, lobbyLike, nextLevel, rematch, start } from './starting.ts';
import { listTournaments, tournament, tournamentPage } from './tournaments.ts';

const HANDLERS: { [Name in ActionName]: Handler<ActionArguments[Name]> } = {
  order: onMatch(order),
  confirm: onMatch((context, match, turn: number, input: string) => order(context, match, turn, input, true)),
  arm: onMatch(arm),
  menu: onMatch(menu),
  board: onMatch(bringBoard),
  words: onMatch(words),
  hint: onMatch(hint),
  takeHint: onMatch(takeHint),
  askResign: onMatch(askResign),
  resign: onMatch(resign),
  join: onMatch(join),
  leave: onMatch(leave),
  start: onMatch(start),
  lobbyLike: onMatch(lobbyLike),
  rematch: onMatch(rematch),
  nextLevel: onMatch(nextLevel),
  replay: onMatch(replay),
  step: onMatch(step),
  jump: onMatch(jump),
  shareReplay: onMatch(shareReplay),
  review: onMatch(review),
  reviewPage: onMatch(reviewPage),
  help: (context, game) => context.tell(helpCard(game, context.say)),
  helpDetails: (context, game) => context.tell(helpDetailsCard(game, context.say)),
  leaderboard,
  standings: leaderboard,
  profile,
  record: profile,
  setting: settings,
  endMatch: forManagers(onMatch(endMatch)),
  settingsPage,
  puzzleOrder,
  puzzleArm,
  puzzleWords,
  puzzleHelp,
  puzzleRetry,
  puzzleShare,
  find,
  withdrawWait,
  ready,
  playMeanwhile,
  react: onMatch(react),
  reminders,
  matches: (context, page) => listMatches(context, page),
  leaveListed: onMatch(leaveListed),
  cancelListed,
  watch: onMatch(watch),
  callRole: inServer(onMatch(callRole)),
  easierLevel: onMatch(easierLevel),
  tournament,
  tournamentPage,
  tournamentList: inServer(listTournaments),
  organise,
  forget,
};

export function runAction<Name extends ActionName>(
  context: InteractionContext,
  action: Action<Name>,
): Promise<Refusal | undefined> {
  return HANDLERS[action.name](context, ...action.values);
}
