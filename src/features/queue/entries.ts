import type { Log } from '../../config/log.ts';
import { faultOf } from '../../db/faults.ts';
import { shardKeyOf } from '../../db/shards.ts';
import type { GameId } from '../../games/kit/game.ts';
import { DAY, HOUR, MINUTE } from '../../lib/durations.ts';
import { takeDown } from '../../match/boards.ts';
import { type Job, startJob } from '../../match/jobs/jobs.ts';
import { checkNotOnLiveClock, checkPersonLimit, checkServerLimit } from '../../match/limits.ts';
import type { Person } from '../../match/rules/match.ts';
import { type Pace, WORLD } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import type { Place } from '../../messages/live-message.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import { currentRating } from '../ratings/index.ts';
import { FRONT, isOpen, ownQueueTable, type QueueEntry, queueTable } from './store.ts';

const LONGEST_WAIT: Record<Pace, number> = { live: 10 * MINUTE, relaxed: HOUR, daily: 2 * DAY };

const UNPAIRED = { state: 'waiting', partnerId: null, answerBy: null, matchId: null } as const;

export interface Search {
  readonly person: Person;
  readonly game: GameId;
  readonly pace: Pace;
}

/** Whom a server's members are paired among. */
function poolOf(store: Store, serverId: string | null): string {
  return serverId && ownQueueTable(store).has({ serverId }) ? serverId : WORLD;
}

/** Puts a person in the queue. They have one entry at each pace, so this one takes the place of any other. */
export function joinQueue(store: Store, place: Place, { person, game, pace }: Search): QueueEntry | Refusal {
  const { serverId } = place;
  return store.transaction(() => {
    const refusal = checkFreeToPlay(store, { userId: person.id, place, pace });
    if (refusal) return refusal;

    const earlier = queueTable(store)
      .allOf(person.id)
      .filter((entry) => entry.pace === pace);
    // Even one that is paired goes, or calling its match off would put the person in the queue twice.
    for (const entry of earlier) discardEntry(store, entry);
    const now = Date.now();
    const pool = poolOf(store, serverId);
    const entry = queueTable(store).add({
      ...UNPAIRED,
      userId: person.id,
      name: person.name,
      place,
      game,
      pace,
      pool,
      asks: 0,
      rating: currentRating(store, { ladderId: pool, game }, person.id),
      queuedAt: earlier.find((entry) => isOpen(entry) && entry.game === game)?.queuedAt ?? now,
      seenAt: now,
      expiresAt: now + LONGEST_WAIT[pace],
    });
    store.messages.add('wait', entry.id, place);
    return entry;
  });
}

/** What must hold when a search begins, and again when it finds someone. */
export function checkFreeToPlay(
  store: Store,
  { userId, place: { serverId }, pace }: Pick<QueueEntry, 'userId' | 'place' | 'pace'>,
): Refusal | undefined {
  return (
    (pace === 'live' ? checkNotOnLiveClock(store, userId) : undefined) ??
    checkPersonLimit(store, serverId, userId) ??
    checkServerLimit(store, serverId)
  );
}

/** Changes a person's own entry, unless it is over or paired. */
export function withOwnEntry<Answer>(
  store: Store,
  entryId: number,
  userId: string,
  change: (entry: QueueEntry) => Answer,
): Answer | Refusal {
  return store.transaction(() => {
    const entry = queueTable(store).find(entryId);
    if (entry && entry.userId !== userId) return refuse('queue.notYours');
    if (entry?.state === 'paired') return refuse('queue.tooLate', { id: String(entry.matchId) });
    return entry && isOpen(entry) ? change(entry) : refuse('queue.over');
  });
}

export function withdrawEntry(store: Store, entryId: number, userId: string): QueueEntry | Refusal {
  return withOwnEntry(store, entryId, userId, (entry) => endEntry(store, entry, 'withdrawn'));
}

/** Saves a change that the entry's card should show. Like all below, it needs a transaction. */
export function changeEntry(store: Store, entry: QueueEntry, change: Partial<QueueEntry>): QueueEntry {
  const changed = { ...entry, ...change };
  queueTable(store).save(changed);
  store.messages.revise('wait', entry.id, 'words');
  return changed;
}

/** The entry is kept until its card has said how it ended. */
export function endEntry(
  store: Store,
  entry: QueueEntry,
  state: 'withdrawn' | 'expired' | 'missed',
): QueueEntry {
  releasePartner(store, entry);
  return changeEntry(store, entry, { state });
}

/** Erases an entry at once, and has its card deleted. */
export function discardEntry(store: Store, entry: QueueEntry): void {
  releasePartner(store, queueTable(store).get(entry.id));
  for (const board of store.messages.of('wait', entry.id)) store.staleMessages.add(board);
  queueTable(store).remove(entry.id);
}

/** Erases an entry without reading it. A partner goes back into the queue when their time to answer is up. */
export function removeEntry(store: Store, id: number): void {
  for (const card of store.messages.of('wait', id)) takeDown(store, card);
  queueTable(store).remove(id);
}

/** Work that fails on these entries would fail on every round, and hold up all the others. So it ends them. */
export function endFailed(store: Store, log: Log, entryIds: readonly number[], err: unknown): void {
  if (faultOf(err)) throw err;
  for (const waitId of entryIds) {
    store.transaction(() => removeEntry(store, waitId));
    log.error({ err, waitId }, 'Work on a queue entry failed, so it is ended');
  }
}

function releasePartner(store: Store, { id, partnerId }: QueueEntry): void {
  const partner = queueTable(store).find(partnerId);
  if (partner?.partnerId === id && isOpen(partner)) sendToFront(store, partner);
}

export function sendToFront(store: Store, entry: QueueEntry): void {
  const expiresAt = Date.now() + LONGEST_WAIT[entry.pace];
  changeEntry(store, entry, { ...UNPAIRED, queuedAt: FRONT, expiresAt });
}

/** An entry goes when its card is lost, or has shown its end. */
export function removeIfCardIsDone(store: Store, entryId: number): void {
  const entry = queueTable(store).find(entryId);
  const [card] = store.messages.of('wait', entryId);
  if (!entry || !card) return;
  if (!card.lost && (isOpen(entry) || card.shownRevision !== card.revision)) return;
  releasePartner(store, entry);
  queueTable(store).remove(entryId);
}

/** Keeps a server's queue to itself, or shares it. That holds for those who are waiting already too. */
export function setOwnQueue(store: Store, serverId: string, ownQueue: boolean): void {
  store.transaction(() => {
    store.servers.add(serverId);
    ownQueueTable(store)[ownQueue ? 'add' : 'remove']({ serverId });
    // At once, so that nobody meets a stranger while the cards catch up.
    queueTable(store).setPoolIn(serverId, poolOf(store, serverId));
    startJob(store, revisingCards, serverId, shardKeyOf(serverId));
  });
}

export const revisingCards: Job = {
  name: 'reviseQueueCards',
  *steps(store, serverId) {
    for (const id of queueTable(store).idsIn(serverId)) yield store.messages.revise('wait', id, 'words');
  },
};
