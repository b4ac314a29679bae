import { isRefusal, type Refusal, refuse } from '../text/refusal.ts';
import { showEnd, showResultChange } from './boards.ts';
import { type Applied, apply } from './rules/apply.ts';
import { botsToAsk, controllerOf, isSlow, orderFrom } from './rules/bots.ts';
import type { Input, MatchEvent } from './rules/inputs.ts';
import type { Match } from './rules/match.ts';
import { boardIdsOf, isUnattended, onField, userIdsOf } from './rules/players.ts';
import type { Store } from './store.ts';

/**
 * The one way to change a match: loads it, applies the input and stores the difference, in one transaction. An input
 * that depends on the match is given as a function, which may refuse or have nothing to do.
 */
export function submit(
  store: Store,
  matchId: number,
  given: Input | ((match: Match) => Input | Refusal | undefined),
): Match | Refusal {
  return store.transaction(() => {
    const before = store.matches.find(matchId);
    if (!before) return refuse('refusal.noSuchMatch');
    const input = typeof given === 'function' ? given(before) : given;
    if (!input || isRefusal(input)) return input ?? before;
    const applied = applyOrSetAside(store, before, input);
    if (isRefusal(applied)) return applied;
    const { match, events } = applied;
    store.matches.save(before, match);
    logOrders(store, matchId, events);
    showChanges(store, match, events);
    for (const { kind } of events) announce(store, match, kind);
    if (botsToAsk(match).length > 0) store.changes.emit('botsDue', match);
    // A feature may have noted ratings on it, or seated someone.
    return match.endedAt || match.turns === 'beat' ? store.matches.get(matchId) : match;
  });
}

/** The rules are pure, so what makes them throw would do so again at every try, and the match would never end. */
function applyOrSetAside(store: Store, before: Match, input: Input): Applied | Refusal {
  try {
    const applied = apply(before, input, Date.now());
    return isRefusal(applied) ? applied : withQuickBots(applied);
  } catch (error) {
    store.changes.emit('matchBroken', before.id, error);
    return refuse('refusal.setAside', { id: String(before.id) });
  }
}

/** Closes a turn that lacks only quick bots' orders. Bots on their own go a turn at a time, between others' taps. */
function withQuickBots(applied: Applied): Applied | Refusal {
  const { match, events } = applied;
  const bots = botsToAsk(match).filter((bot) => !isSlow(match, bot));
  if (bots.length === 0 || isUnattended(match)) return applied;
  const orders = bots.map((bot) => orderFrom(controllerOf(match, bot), match, bot.seat));
  const next = apply(match, { kind: 'botOrders', turn: match.turn, orders }, Date.now());
  return isRefusal(next) ? next : { match: next.match, events: [...events, ...next.events] };
}

function logOrders(store: Store, matchId: number, events: readonly MatchEvent[]): void {
  store.orders.put(
    matchId,
    events.filter((event) => event.kind === 'ordered'),
  );
  for (const event of events) {
    if (event.kind === 'orderWithdrawn') store.orders.withdraw(matchId, event);
    if (event.kind === 'entered' || event.kind === 'left') store.orders.addSeatChange(matchId, event);
  }
}

function showChanges(store: Store, match: Match, events: readonly MatchEvent[]): void {
  const changes = events.filter((event) => event.kind === 'changed');
  const open = changes.filter(({ secretOf }) => !secretOf).map(({ change }) => change);
  const shown = open.includes('picture') ? 'picture' : open[0];
  // The board of someone who has stepped out says so once, and then rests until the end.
  const watching = match.openSeats === null ? undefined : [null, ...userIdsOf(onField(match))];
  if (shown) store.messages.revise('match', match.id, shown, watching);
  for (const { secretOf, change } of changes) {
    if (!secretOf) continue;
    const isCovered = (shown === change || shown === 'picture') && (!watching || watching.includes(secretOf));
    if (!isCovered) store.messages.revise('match', match.id, change, [secretOf]);
  }
}

function announce(store: Store, match: Match, news: MatchEvent['kind']): void {
  const { id } = match;
  if (news === 'paused' || news === 'ended') store.changes.emit('milestone', id, news);
  if (news === 'clockStopped') for (const boardId of boardIdsOf(match)) store.messages.markUnseen(boardId);
  // As if they were new to it, its boards have shown nothing and pinged nobody.
  if (news === 'calledBack')
    for (const boardId of boardIdsOf(match)) store.messages.handOver(boardId, 'match', id);
  if (news === 'beat') for (const feature of store.features) feature.onTurn?.(store, store.matches.get(id));
  if (news === 'voided') {
    for (const feature of store.features) feature.onVoid?.(store, match);
    showResultChange(store, id);
  }
  if (news !== 'ended') return;
  showEnd(store, id);
  if (match.state === 'finished' && !match.isPractice) store.finishes.add(id);
  for (const feature of store.features) feature[match.isPractice ? 'onPracticeEnd' : 'onEnd']?.(store, match);
}
