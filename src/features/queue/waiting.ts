import type { GameId } from '../../games/game.ts';
import { DAY, HOUR, MINUTE } from '../../lib/durations.ts';
import { checkNotOnLiveClock, checkPersonLimit, checkServerLimit } from '../../match/limits.ts';
import type { Person } from '../../match/rules/match.ts';
import { type Pace, WORLD } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import type { Place } from '../../messages/live-message.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import { currentRating } from '../ratings/rules/skill.ts';
import { isOpen, type Wait } from './store.ts';

const LONGEST_WAIT: Record<Pace, number> = { live: 10 * MINUTE, relaxed: HOUR, daily: 2 * DAY };

/** The place in the queue of someone whom another has let down: before everyone else. */
export const FRONT = 0;

const UNPAIRED = { state: 'waiting', partnerId: null, answerBy: null, matchId: null } as const;

export interface WaitRequest {
  readonly person: Person;
  readonly game: GameId;
  readonly pace: Pace;
}

/** Whom a server's members are paired among. */
function poolOf(store: Store, serverId: string | null): string {
  return serverId && store.servers.get(serverId).ownQueue ? serverId : WORLD;
}

/** Puts a person in the queue. They have one wait at each pace, so this one takes the place of any other. */
export function startWaiting(
  store: Store,
  place: Place,
  { person, game, pace }: WaitRequest,
): Wait | Refusal {
  const { serverId } = place;
  return store.transaction(() => {
    const refusal = checkFreeToPlay(store, { userId: person.id, place, pace });
    if (refusal) return refusal;

    const earlier = store.waits.allOf(person.id).filter((wait) => wait.pace === pace);
    // Even one that is paired goes, or calling its match off would put the person in the queue twice.
    for (const wait of earlier) discardWait(store, wait);
    const now = Date.now();
    const pool = poolOf(store, serverId);
    const wait = store.waits.add({
      ...UNPAIRED,
      userId: person.id,
      name: person.name,
      place,
      game,
      pace,
      pool,
      asks: 0,
      rating: currentRating(store, { ladderId: pool, game }, person.id),
      queuedAt: earlier.find((wait) => isOpen(wait) && wait.game === game)?.queuedAt ?? now,
      seenAt: now,
      expiresAt: now + LONGEST_WAIT[pace],
    });
    store.messages.add('wait', wait.id, place);
    return wait;
  });
}

/** What must hold when a search begins, and again when it finds someone. */
export function checkFreeToPlay(
  store: Store,
  { userId, place: { serverId }, pace }: Pick<Wait, 'userId' | 'place' | 'pace'>,
): Refusal | undefined {
  return (
    (pace === 'live' ? checkNotOnLiveClock(store, userId) : undefined) ??
    checkPersonLimit(store, serverId, userId) ??
    checkServerLimit(store, serverId)
  );
}

/** Changes a person's own wait, unless it is over or paired. */
export function withOwnWait<Answer>(
  store: Store,
  waitId: number,
  userId: string,
  change: (wait: Wait) => Answer,
): Answer | Refusal {
  return store.transaction(() => {
    const wait = store.waits.find(waitId);
    if (wait && wait.userId !== userId) return refuse('queue.notYours');
    if (wait?.state === 'paired') return refuse('queue.tooLate', { id: String(wait.matchId) });
    return wait && isOpen(wait) ? change(wait) : refuse('queue.over');
  });
}

export function withdrawWait(store: Store, waitId: number, userId: string): Wait | Refusal {
  return withOwnWait(store, waitId, userId, (wait) => endWait(store, wait, 'withdrawn'));
}

/** Saves a change that the wait's card should show. Like all below, it needs a transaction. */
export function changeWait(store: Store, wait: Wait, change: Partial<Wait>): Wait {
  const changed = { ...wait, ...change };
  store.waits.save(changed);
  store.messages.revise('wait', wait.id, 'words');
  return changed;
}

/** The wait is kept until its card has said how it ended. */
export function endWait(store: Store, wait: Wait, state: 'withdrawn' | 'expired' | 'missed'): Wait {
  releasePartner(store, wait);
  return changeWait(store, wait, { state });
}

/** Erases a wait at once, and has its card deleted. */
export function discardWait(store: Store, wait: Wait): void {
  releasePartner(store, store.waits.get(wait.id));
  for (const board of store.messages.of('wait', wait.id)) store.staleMessages.add(board);
  store.waits.remove(wait.id);
}

function releasePartner(store: Store, { id, partnerId }: Wait): void {
  const partner = store.waits.find(partnerId);
  if (partner?.partnerId === id && isOpen(partner)) sendToFront(store, partner);
}

export function sendToFront(store: Store, wait: Wait): void {
  const expiresAt = Date.now() + LONGEST_WAIT[wait.pace];
  changeWait(store, wait, { ...UNPAIRED, queuedAt: FRONT, expiresAt });
}

/** A wait goes when its card is lost, or has shown its end. */
export function followCard(store: Store, waitId: number): void {
  const wait = store.waits.find(waitId);
  const [card] = store.messages.of('wait', waitId);
  if (!wait || !card) return;
  if (!card.lost && (isOpen(wait) || card.shownRevision !== card.revision)) return;
  releasePartner(store, wait);
  store.waits.remove(waitId);
}

/** Keeps a server's queue to itself, or shares it. That holds for those who are waiting already too. */
export function setOwnQueue(store: Store, serverId: string, ownQueue: boolean): void {
  store.transaction(() => {
    store.servers.update(serverId, { ownQueue });
    for (const { id } of store.waits.allIn(serverId))
      changeWait(store, store.waits.get(id), { pool: poolOf(store, serverId) });
  });
}
