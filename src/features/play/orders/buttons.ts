import { matchTitle } from '../../../discord/cards/title.ts';
import type { InteractionContext } from '../../../discord/context.ts';
import { isOnToken } from '../../../discord/delivery/token-delivery.ts';
import { checkBoardAllowed, isShownHere, publicBoardOf } from '../../../discord/handlers/guards.ts';
import { waitUntil } from '../../../lib/wait-until.ts';
import type { Match } from '../../../match/rules/match.ts';
import { duePeople, hasOnePerson, playerOf, seatedIn } from '../../../match/rules/players.ts';
import { submit } from '../../../match/submit.ts';
import { isDue, type LiveMessage } from '../../../messages/live-message.ts';
import { type Phrase, phrase } from '../../../text/phrase.ts';
import { isRefusal, type Refusal } from '../../../text/refusal.ts';
import { openPrivateBoard } from '../board/private-board.ts';
import { isTooSoon, lostReceipts, seenTurns, TYPING_FACTOR } from '../board/seen-turns.ts';
import { confirmDeadlyCard, heldBackCard, readingsCard, receiptCard } from '../cards/receipts.ts';
import { giveOrder, type OrderAnswer, readInput } from './give-order.ts';

/** An order, whether it was tapped on a board, tapped on a note or typed. */
export async function order(
  context: InteractionContext,
  match: Match,
  turn: number,
  input: string,
  confirmed = false,
) {
  const { store, services, person, say, tap, interaction } = context;
  const board = boardUnder(context, match);
  const doubt = whyHoldBack(context, match, turn, confirmed);
  if (doubt) return askAgain(context, match, input, doubt);
  const source = { isFromPad: !!board, typedIn: tap ? undefined : interaction.locale };
  // A deadly key is red already, and on the beat there is no time to ask again.
  const isMeant = confirmed || (!!board && match.turns === 'beat');
  const request = { matchId: match.id, turn, userId: person.id, input, confirmed: isMeant, ...source };
  const forbidden = checkBoardAllowed(context, match);
  if (forbidden) return forbidden;
  const answer = await context.commitMove(() => giveOrder(store, request));
  if (isRefusal(answer)) {
    if (!answer.readings?.length || board) return refuseOnBoard(context, match, turn, answer);
    return context.note(readingsCard(match, answer, say));
  }
  if (answer.verdict === 'needsConfirming')
    return context.note(confirmDeadlyCard(answer.seated, answer.order, say));

  const onReceipt = tap ? undefined : lostReceipts(services).expect(match, person.id, interaction.id);
  const refusal = await showOrder(context, answer, board);
  if (!refusal) onReceipt?.();
  return refusal;
}

/**
 * Answers with a board of one's own, or else with a receipt while the board goes through its channel. Both would take
 * a follow-up, and a channel gets only 30 of those a minute.
 */
async function showOrder(context: InteractionContext, answer: OrderAnswer, board: LiveMessage | undefined) {
  const { store, services, person, say, tap, interaction } = context;
  const { verdict, order, seated, after } = answer;
  const isSaved = verdict === 'saved';
  const awaitsExpert =
    isSaved && !after.endedAt && after.turn === seated.match.turn && duePeople(after).length === 0;
  const botsDone = awaitsExpert ? services.bots.wake(after.id) : undefined;
  const isOnBoard =
    tap &&
    board &&
    (isSaved || after.turns === 'beat') &&
    (isOwnBoard(after, board) || needsTap(context, board));
  if (isOnBoard) await services.publisher.answerTap(tap, board, botsDone);
  else await waitUntil(services.publisher.lastWaitFor(interaction), botsDone);

  const now = (botsDone && store.matches.find(after.id)) || after;
  seenTurns(services).noteTold(now, person.id);
  // A board of one's own is its own receipt.
  if (isOnBoard && isOwnBoard(now, board)) return void (await context.clearNote());
  if (now.isPractice) return openPrivateBoard(context, now);
  const { lines, rows } = receiptCard(seated, order, !isSaved, now, say);
  return context.note({
    lines: [!isShownHere(context, now) && `**${matchTitle(now, say)}**`, ...lines],
    rows,
  });
}

/** Why an order may not have been meant for this turn. */
function whyHoldBack(
  context: InteractionContext,
  match: Match,
  turn: number,
  confirmed: boolean,
): Phrase | undefined {
  const { services, person, tap } = context;
  const unseenTurn = lostReceipts(services).take(match, person.id);
  const isOldDraft = seenTurns(services).takeOldDraft(match, person.id);
  if (unseenTurn && !tap) return phrase('receipt.lost', { turn: unseenTurn });
  if (isOldDraft && !tap) return phrase('typing.oldDraft', { turn });
  return !confirmed && cameTooSoon(context, match, turn) ? phrase('receipt.tooSoon', { turn }) : undefined;
}

/** For a tap on a board; or for a typed order, unless the person's last answer told them of this turn. */
function cameTooSoon(context: InteractionContext, match: Match, turn: number): boolean {
  const { tap, person, services } = context;
  const player = playerOf(match, person.id);
  if (!player || turn !== match.turn || match.state !== 'running') return false;
  if (!tap && (turn === 1 || seenTurns(services).wasTold(match, person.id))) return false;
  const board = tap ? boardUnder(context, match) : publicBoardOf(context, match);
  return !!board && isTooSoon(board, turn, services.settings.doubleTapTime * (tap ? 1 : TYPING_FACTOR));
}

async function askAgain(context: InteractionContext, match: Match, input: string, why: Phrase) {
  const seated = seatedIn(match, context.person.id);
  if (isRefusal(seated)) return seated;
  const read = readInput(seated, { input, isFromPad: !!boardUnder(context, match) });
  return context.note(heldBackCard(seated, why, isRefusal(read) ? undefined : read.order, context.say));
}

/** Arms an action for the person's next move, on any pad. Only a board of their own shows it. */
export async function arm(context: InteractionContext, match: Match, turn: number, action: string) {
  const { store, services, person, tap } = context;
  const board = boardUnder(context, match);
  const input = { kind: 'arm', userId: person.id, turn, action } as const;
  const armed =
    checkBoardAllowed(context, match) ??
    (await context.commitMove(() => submit(store, match.id, input), { isUnsynced: true }));
  if (isRefusal(armed)) return refuseOnBoard(context, match, turn, armed);
  if (!tap || !board || !isOwnBoard(match, board)) return openPrivateBoard(context, match);
  await services.publisher.answerTap(tap, board);
}

function isOwnBoard(match: Match, { userId }: LiveMessage): boolean {
  return hasOnePerson(match) || !!userId;
}

/** Whether only the answer to this tap can be trusted to reach the tapped message. */
function needsTap({ tappedMessage }: InteractionContext, board: LiveMessage): boolean {
  return !tappedMessage || isOnToken(board) || board.blockedBy === 'unavailable';
}

/** The board whose pad was tapped. A public message that we have lost track of stands for the match's board. */
function boardUnder(context: InteractionContext, match: Match): LiveMessage | undefined {
  return context.publicTap ? publicBoardOf(context, match) : context.tappedMessage;
}

/** A player who taps a turn that is past may be looking at a board that is out of date, so it is sent again. */
async function refuseOnBoard(context: InteractionContext, match: Match, turn: number, refusal: Refusal) {
  const board = boardUnder(context, match);
  // The turn may have closed while the tap waited for its commit.
  const now = context.store.matches.find(match.id) ?? match;
  const isPast = turn !== now.turn || !!now.endedAt;
  if (!isPast || !board || !playerOf(match, context.person.id)) return refusal;
  const { store, services, tap } = context;
  // The present board says it all, and a note under it would push the pad away.
  if (tap && board.userId && match.turns === 'beat') {
    store.messages.retry(board.id);
    return void (await services.publisher.answerTap(tap, store.messages.get(board.id)));
  }
  // The tap crossed an edit on its way. Another would only use up the channel's limit.
  if (tap && !tap.message.resolveComponent(tap.customId) && !board.blockedBy) return refusal;
  store.messages.retry(board.id);
  // A message that is ahead of its match was posted in a time that a restore has undone.
  if (tap && !context.tappedMessage && turn > match.turn && !board.token)
    store.staleMessages.add({ ...board, channelId: tap.channelId, messageId: tap.message.id });
  // Unless an edit is on its way, its token may have expired, and then this tap is the only way left to reach it.
  const isComing = isDue(board) && !!board.token && (board.tokenExpiresAt ?? 0) > Date.now();
  if (tap && isOnToken(board) && !isComing) await services.publisher.answerTap(tap, board);
  return refusal;
}
