import type { Order, Seat } from '../../games/kit/game.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { checkWhoIsBack } from './call-back.ts';
import { type Draft, type DraftPlayer, positionFields, show, showOnlyTo, withdrawOrder } from './draft.ts';
import { callOff, finish } from './ending.ts';
import type { Inputs, OrderSource } from './inputs.ts';
import { FAULTS_THAT_LOSE, isFeatures } from './match.ts';
import { duePlayers, findSeat, isUnattended, peopleIn } from './players.ts';
import { isCalledBack, resetClock } from './time-control.ts';

export function giveOrder(draft: Draft, { userId, turn, order }: Inputs['order']): Refusal | undefined {
  const { match } = draft;
  const player = findSeat(match, userId, turn);
  if (isRefusal(player)) return player;
  if (!match.rules.legalOrders(match.view, player.seat).includes(order)) return refuse('refusal.unknown');
  // The others see that there is an order, but not that it has changed.
  if ((!match.orders[player.seat] || player.controller) && match.turns !== 'beat') show(draft, 'words');
  showOnlyTo(draft, userId, player.armed ? 'picture' : 'words');
  player.missedTurns = 0;
  player.armed = null;
  player.controller = null;
  if (isCalledBack(match) || match.deadlineKind === 'pause') player.seenAt = draft.now;
  setOrder(draft, player.seat, order, 'person');
  advance(draft);
}

export function arm(draft: Draft, { userId, turn, action }: Inputs['arm']): Refusal | undefined {
  const player = findSeat(draft.match, userId, turn);
  if (isRefusal(player)) return player;
  player.armed = action || null;
  showOnlyTo(draft, userId, 'picture');
}

/** An order that a resignation has made illegal since its bot was asked is left out, and so asked for again. */
export function giveBotOrders(draft: Draft, { turn, orders }: Inputs['botOrders']): void {
  const { match } = draft;
  if (turn !== match.turn) return;
  for (const { seat, controller } of duePlayers(match)) {
    const given = orders.find((each) => each.seat === seat && controller);
    if (!given || !match.rules.legalOrders(match.view, seat).includes(given.order)) continue;
    setOrder(draft, seat, given.order, 'bot');
    if (!given.isStandIn) continue;
    Object.assign(match, { hadStandIn: true, rated: false });
    show(draft, 'words');
  }
  advance(draft);
}

/** A fault plays a safe move. A bot with too many resigns, as does one that is gone. */
export function takeBotReply(draft: Draft, { turn, seat, reply }: Inputs['botReply']): void {
  const { match } = draft;
  const { rules, view } = match;
  const bot = duePlayers(match).find((each) => each.seat === seat && isFeatures(each.controller));
  if (!bot || turn !== match.turn) return;
  const isSound = typeof reply === 'object' && rules.legalOrders(view, seat).includes(reply.order);
  if (reply === 'gone' || (!isSound && ++bot.faults >= FAULTS_THAT_LOSE)) {
    takeOut(draft, [bot]);
    return;
  }
  if (isSound) bot.memory = reply.memory;
  else show(draft, 'words');
  setOrder(draft, seat, isSound ? reply.order : rules.safeOrder(view, seat), 'bot');
  advance(draft);
}

export function takeHint(draft: Draft, { turn }: Inputs['hint']): Refusal | undefined {
  const { match } = draft;
  if (match.state !== 'running' || match.turn !== turn) return refuse('hint.tooLate');
  if (!match.hinted) show(draft, 'words');
  match.hinted = true;
}

export function resign(draft: Draft, { userId }: Inputs['resign']): Refusal | undefined {
  const player = findSeat(draft.match, userId);
  if (isRefusal(player)) return player;
  // It is not a loss on time.
  player.missedTurns = 0;
  player.controller = null;
  takeOut(draft, [player]);
}

/** Resigns for these players together. If someone has yet to move, the match is not rated. */
export function takeOut(draft: Draft, leavers: readonly DraftPlayer[]): void {
  const { match } = draft;
  const { rules, orders, turn } = match;
  const hasAbsentee = peopleIn(match).some(
    ({ seat, resignedTurn, controller }) => !orders[seat] && !resignedTurn && !controller,
  );
  for (const leaver of leavers) leaver.resignedTurn = turn;
  if (turn === 1 && hasAbsentee && leavers.some(({ kind }) => kind !== 'bot')) {
    match.rated = false;
    if (match.noShow === 'callOff') return void callOff(draft, 'neverMoved');
  }
  for (const { seat } of leavers) {
    Object.assign(match, positionFields(rules, rules.resign(match.position, seat)));
    withdrawOrder(draft, seat);
  }
  show(draft, 'picture');
  advance(draft);
}

export function setOrder({ match, events }: Draft, seat: Seat, order: Order, source: OrderSource): void {
  match.orders[seat] = order;
  events.push({ kind: 'ordered', turn: match.turn, seat, order, source });
}

/** Plays the turn if no order is missing, and ends the match if it is decided. */
export function advance(draft: Draft): void {
  const { match } = draft;
  if (match.state !== 'running' || match.turns === 'beat') return;
  if (!match.status.outcome && duePlayers(match).length === 0) playTurn(draft);
  if (match.status.outcome) finish(draft, match.status.outcome);
}

export function playTurn(draft: Draft): void {
  const { match } = draft;
  // Bots on their own finish out of sight, rather than flood the channel with edits.
  if (!isUnattended(match)) show(draft, 'picture');
  const { position, events } = match.rules.step(match.position, match.orders, match.seed);
  match.previousPosition = match.position;
  match.lastEvents = events;
  match.turn++;
  match.orders = match.players.map(() => undefined);
  Object.assign(match, positionFields(match.rules, position), resetClock(match));
  for (const player of match.players) player.armed = null;
  checkWhoIsBack(draft);
}
