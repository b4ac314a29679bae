import { matchTitle } from '../../../discord/cards/title.ts';
import type { InteractionContext } from '../../../discord/context.ts';
import { checkBoardAllowed, isShownHere, publicBoardOf } from '../../../discord/guards.ts';
import type { OrderRefusal } from '../../../games/game.ts';
import { doubtsAbout } from '../../../games/typing/doubts.ts';
import { waitUntil } from '../../../lib/wait-until.ts';
import type { Match } from '../../../match/rules/match.ts';
import { findSeat, hasOnePerson, playerOf } from '../../../match/rules/players.ts';
import type { LiveMessage } from '../../../messages/live-message.ts';
import { type Phrase, phrase } from '../../../text/phrase.ts';
import { isRefusal, type Refusal } from '../../../text/refusal.ts';
import { openPrivateBoard } from '../board/show-board.ts';
import { confirmDeadlyCard, heldBackCard, readingsCard, receiptCard } from './cards.ts';
import { armAction, giveOrder, type OrderAnswer } from './orders.ts';
import { isTooSoon, TYPING_FACTOR } from './too-soon.ts';

/** An order, whether it was tapped on a board, tapped on a note or typed. */
export async function order(
  context: InteractionContext,
  match: Match,
  turn: number,
  input: string,
  confirmed = false,
) {
  const { store, services, person, say, tap } = context;
  const board = boardUnder(context, match);
  const unseenTurn = services.lostReceipts.take(match, person.id);
  const isOldDraft = services.seenTurns.takeOldDraft(match, person.id);
  if (unseenTurn && !tap)
    return askAgain(context, match, input, phrase('receipt.lost', { turn: unseenTurn }));
  if (isOldDraft && !tap) return askAgain(context, match, input, phrase('typing.oldDraft', { turn }));
  if (!confirmed && cameTooSoon(context, match, turn))
    return askAgain(context, match, input, phrase('receipt.tooSoon', { turn }));
  const request = { matchId: match.id, turn, userId: person.id, input, confirmed, isFromPad: !!board };
  const forbidden = checkBoardAllowed(context, match);
  if (forbidden) return forbidden;
  const answer: OrderAnswer | OrderRefusal =
    doubtsOf(context, match, input) ?? (await context.commitMove(() => giveOrder(store, request)));
  if (isRefusal(answer)) {
    if (!answer.readings?.length || board) return refuseOnBoard(context, match, turn, answer);
    return context.note(readingsCard(loadMatch(store, match), answer, say));
  }
  if (answer.verdict === 'needsConfirming') return context.note(confirmDeadlyCard(answer, say));

  const onReceipt = tap ? undefined : services.lostReceipts.expect(match, person.id, context.interaction.id);
  const botsDone = answer.awaitsOnlyBots ? services.bots.wake(match.id) : undefined;
  if (tap && board && answer.verdict === 'saved') {
    await services.publisher.answerTap(tap, board, botsDone);
    // A board of one's own is its own receipt.
    if (hasOnePerson(match) || board.userId) {
      if (store.messages.find(board.id)?.shownTurn === turn + 1)
        services.seenTurns.noteTold({ ...match, turn: turn + 1 }, person.id);
      return void (await context.clearNote());
    }
  } else {
    await waitUntil(services.publisher.lastWaitFor(context.interaction), botsDone);
  }
  const now = store.matches.get(match.id);
  services.seenTurns.noteTold(now, person.id);
  const { lines, rows } = receiptCard(store, answer, loadMatch(store, now), say);
  await context.note({
    lines: [!isShownHere(context, match) && `**${matchTitle(match, say)}**`, ...lines],
    rows,
  });
  onReceipt?.();
}

/** Only what a person types can be unclear. */
function doubtsOf({ store, person, tap, interaction }: InteractionContext, match: Match, input: string) {
  if (tap) return undefined;
  const seated = findSeat(store, match, person.id);
  if (isRefusal(seated)) return seated;
  return doubtsAbout(seated.game, seated.view, seated.player.seat, input, interaction.locale);
}

/** For a tap on a board; or for a typed order, unless the person's last answer told them of this turn. */
function cameTooSoon(context: InteractionContext, match: Match, turn: number): boolean {
  const { tap, person, services } = context;
  const player = playerOf(match, person.id);
  if (!player || turn !== match.turn || match.state !== 'running') return false;
  if (!tap && (turn === 1 || services.seenTurns.wasTold(match, person.id))) return false;
  const board = tap ? boardUnder(context, match) : publicBoardOf(context, match);
  return !!board && isTooSoon(board, turn, services.settings.doubleTapTime * (tap ? 1 : TYPING_FACTOR));
}

async function askAgain(context: InteractionContext, match: Match, input: string, why: Phrase) {
  const seated = findSeat(context.store, match, context.person.id);
  if (isRefusal(seated)) return seated;
  const read = seated.game.readOrder(seated.view, seated.player.seat, input);
  return context.note(heldBackCard(seated, why, isRefusal(read) ? undefined : read.order, context.say));
}

/** Arms an action for the person's next move, on any pad. Only a board of their own shows it. */
export async function arm(context: InteractionContext, match: Match, turn: number, action: string) {
  const { store, services, person, tap } = context;
  const board = boardUnder(context, match);
  const isOwnBoard = !!board && (hasOnePerson(match) || !!board.userId);
  const request = { matchId: match.id, turn, userId: person.id, action };
  const armed =
    checkBoardAllowed(context, match) ??
    (await context.commitMove(() => armAction(store, request), { isLight: true }));
  if (isRefusal(armed)) return refuseOnBoard(context, match, turn, armed);
  if (!tap || !isOwnBoard) return openPrivateBoard(context, match);
  await services.publisher.answerTap(tap, board);
}

/** The board whose pad was tapped. A public message that we have lost track of stands for the match's board. */
function boardUnder(context: InteractionContext, match: Match): LiveMessage | undefined {
  return context.publicTap ? publicBoardOf(context, match) : context.tappedMessage;
}

/** A player who taps a turn that is past may be looking at a board that is out of date, so it is sent again. */
async function refuseOnBoard(context: InteractionContext, match: Match, turn: number, refusal: Refusal) {
  const board = boardUnder(context, match);
  const isPast = turn !== match.turn || !!match.endedAt;
  if (!isPast || !board || !playerOf(match, context.person.id)) return refusal;
  const { store, services, tap } = context;
  store.messages.retry(board.id);
  // A message that is ahead of its match was posted in a time that a restore has undone.
  if (tap && !context.tappedMessage && turn > match.turn && !board.token)
    store.staleMessages.add({ ...board, channelId: tap.channelId, messageId: tap.message.id });
  // Where the bot is absent, this tap may be the only way left to reach the board.
  if (tap && board.token && !board.userId) await services.publisher.answerTap(tap, board);
  return refusal;
}
