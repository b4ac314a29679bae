import { LRUCache } from 'lru-cache';
import { relativeTime } from '../../discord/cards/time.ts';
import type { Answer, InteractionContext } from '../../discord/context.ts';
import { perBot } from '../../discord/services.ts';
import { RECENT } from '../../lib/at-most.ts';
import { HOUR, MINUTE } from '../../lib/durations.ts';
import type { Store } from '../../match/store.ts';
import { refuse } from '../../text/refusal.ts';

const AN_HOUR = { upload: 20, fight: 20 };

/** Trials and fights in one process. */
const MOST_AT_ONCE = 8;

/** Leaves time to answer before the interaction's token expires. */
const LONGEST_MATCH = 10 * MINUTE;

const usesOf = perBot(() => new LRUCache<string, number[]>({ ...RECENT, ttl: HOUR }));
const runningOf = perBot<Map<string, AbortController>, Store>(() => new Map());

/** So that a trial saves nothing of someone who was erased while it ran. */
export function cancelMatchOf(store: Store, userId: string): void {
  runningOf(store).get(userId)?.abort();
}

function recentUses({ services, person }: InteractionContext, kind: keyof typeof AN_HOUR): number[] {
  return (usesOf(services).get(`${kind} ${person.id}`) ?? []).filter((at) => at > Date.now() - HOUR);
}

export function checkLimits(context: InteractionContext, kind: keyof typeof AN_HOUR) {
  const limit = AN_HOUR[kind];
  const oldest = recentUses(context, kind).at(-limit);
  if (oldest) return refuse(`ownBots.tooOften.${kind}`, { limit, time: relativeTime(oldest + HOUR) });
  const running = runningOf(context.store);
  if (running.has(context.person.id)) return refuse('ownBots.oneAtATime');
  return running.size >= MOST_AT_ONCE ? refuse('ownBots.busy') : undefined;
}

/** Runs a person's trial or fight, unless that is one too many. */
export async function withinLimits(
  context: InteractionContext,
  kind: keyof typeof AN_HOUR,
  run: (signal: AbortSignal) => Answer,
): Answer {
  const { services, store, person } = context;
  const refusal = checkLimits(context, kind);
  if (refusal) return refusal;
  usesOf(services).set(`${kind} ${person.id}`, [...recentUses(context, kind), Date.now()]);
  const cancel = new AbortController();
  const timer = setTimeout(() => cancel.abort(), LONGEST_MATCH).unref();
  runningOf(store).set(person.id, cancel);
  try {
    return await run(cancel.signal);
  } catch (error) {
    if (cancel.signal.aborted || services.signal.aborted) return refuse('ownBots.cutShort');
    throw error;
  } finally {
    clearTimeout(timer);
    runningOf(store).delete(person.id);
  }
}
