import { SECOND } from '../../lib/durations.ts';
import type { Candidate } from './store.ts';

/** The difference of rating that a newcomer accepts. It doubles with each second. */
const FIRST_RANGE = 100;

/** From here on, anybody is better than nobody. */
const TAKES_ANYONE_AFTER = 3 * SECOND;

/** Each recent match between two people counts as this much more difference of rating. */
const REPEAT_COST = 400;

/** How many people on each side, by rating, someone chooses from. */
const NEIGHBOURS = 4;

/** A candidate in a list by rating, from which those who are paired are taken out. */
interface Link {
  readonly candidate: Candidate;
  lower?: Link;
  higher?: Link;
  isPaired?: boolean;
}

/**
 * Pairs the people of one queue. Whoever has waited longest chooses first, and takes the nearest rating within their
 * range. The sorts make it n log n, and pairs are worked out only as they are asked for.
 */
export function* pairings(
  candidates: readonly Candidate[],
  now: number,
  recentOpponentsOf: (userId: string) => readonly string[],
): Generator<[Candidate, Candidate]> {
  const links = candidates.toSorted(byQueueOrder).map((candidate): Link => ({ candidate }));
  const byRating = links.toSorted((a, b) => a.candidate.rating - b.candidate.rating);
  for (const [index, link] of byRating.entries()) {
    link.lower = byRating[index - 1];
    link.higher = byRating[index + 1];
  }

  for (const link of links) {
    const opponent = !link.isPaired && choose(link, now, recentOpponentsOf);
    if (!opponent) continue;
    takeOut(link);
    takeOut(opponent);
    yield [link.candidate, opponent.candidate];
  }
}

function byQueueOrder(a: Candidate, b: Candidate): number {
  return a.queuedAt - b.queuedAt || a.id - b.id;
}

function choose(
  link: Link,
  now: number,
  recentOpponentsOf: (userId: string) => readonly string[],
): Link | undefined {
  const { userId, rating, queuedAt } = link.candidate;
  // A start that lies ahead means that the host's clock was set back, and the wait must not grow by that much.
  const waited = Math.abs(now - queuedAt);
  const range = waited >= TAKES_ANYONE_AFTER ? Infinity : FIRST_RANGE * 2 ** (waited / SECOND);
  const gapTo = ({ candidate }: Link) => Math.abs(candidate.rating - rating);
  const near = neighboursOf(link).filter((other) => gapTo(other) <= range);
  if (near.length === 0) return undefined;

  const met = recentOpponentsOf(userId);
  const costOf = (other: Link) =>
    gapTo(other) + REPEAT_COST * met.filter((id) => id === other.candidate.userId).length;
  return near
    .filter((other) => costOf(other) <= range)
    .sort((a, b) => costOf(a) - costOf(b) || byQueueOrder(a.candidate, b.candidate))[0];
}

function neighboursOf(link: Link): Link[] {
  return (['lower', 'higher'] as const).flatMap((side) => {
    const found: Link[] = [];
    for (let next = link[side]; next && found.length < NEIGHBOURS; next = next[side]) found.push(next);
    return found;
  });
}

function takeOut(link: Link): void {
  link.isPaired = true;
  if (link.lower) link.lower.higher = link.higher;
  if (link.higher) link.higher.lower = link.lower;
}
