import type { Refusal } from '../../text/refusal.ts';
import { helpCard, helpDetailsCard } from '../../features/play/help.ts';
import type { Action, ActionArguments, ActionName } from '../interactions/action-ids.ts';
import type { Handler, InteractionContext } from '../context.ts';
import { bringBoard } from '../../features/play/board/bring-board.ts';
import { find, playMeanwhile, react, ready, withdrawWait } from '../../features/queue/buttons.ts';
import { forget } from '../../features/forget/index.ts';
import { forManagers, inServer, onMatch } from '../guards.ts';
import { hint, takeHint } from '../../features/play/orders/hint.ts';
import { callRole } from '../../features/announcements/buttons.ts';
import { cancelListed, leaveListed, listMatches } from '../../features/matches/buttons.ts';
import { arm, order } from '../../features/play/orders/ordering.ts';
import { organise } from '../../features/tournament/organising.ts';
import { puzzleArm, puzzleHelp, puzzleOrder, puzzleRetry, puzzleShare, puzzleWords } from '../../features/puzzle/buttons.ts';
import { reminders } from '../../features/reminders/buttons.ts';
import { jump, replay, review, reviewPage, shareReplay, step } from '../../features/replay/buttons.ts';
import { askResign, resign } from '../../features/play/orders/resigning.ts';
import { endMatch, settings } from '../../features/settings/first-page.ts';
import { settingsPage } from '../../features/settings/other-pages.ts';
import { menu, watch, words } from '../../features/play/board/show-board.ts';
import { leaderboard, profile } from '../../features/leaderboards/buttons.ts';
import { easierLevel, join, leave, lobbyLike, nextLevel, rematch, start } from '../../features/play/lobby/starting.ts';
import { listTournaments, tournament, tournamentPage } from '../../features/tournament/buttons.ts';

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
