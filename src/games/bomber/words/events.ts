import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Seat } from '../../kit/game.ts';
import { tiebreakOf } from '../rules/outcome.ts';
import type { Event } from '../state/events.ts';
import type { Position } from '../state/position.ts';
import type { Ruleset } from '../state/ruleset.ts';
import { itemName, sentences } from './names.ts';

/**
 * Most important first, but what befalls one player or the crown is told in the order in which it happens.
 * Walks, blasts and burnt items are left to the picture.
 */
const WORTH_TELLING: readonly Event['kind'][] = [
  'knockout',
  'needle',
  'rescue',
  'trap',
  'shielded',
  'throw',
  'crownNext',
  'crown',
  'crownJump',
  'bump',
  'crate',
  'pickup',
  'detonate',
  'kick',
  'push',
  'drop',
];

/** Where hits score, knockouts and hits come before all else. */
export function describeEvents(rules: Ruleset, events: readonly Event[]): Phrase[] {
  if (rules.hitPoints === 0) return describeInOrder(rules, events);
  const hits = events.filter((event) => event.kind === 'hit' || event.kind === 'trap');
  const isLast = (hit: Event) => hit.kind === 'hit' && hit.hearts === 0;
  const burst = events.filter((event) => event.kind === 'knockout' && event.cause !== 'blast');
  // After "B was trapped", "B broke free" would read as if B were free now.
  const isTold = (event: Event) =>
    ['knockout', 'trap'].includes(event.kind) ||
    // A knockout may end the match, and then the crown goes nowhere.
    (event.kind === 'crownNext' && events.some(({ kind }) => kind === 'knockout')) ||
    ((event.kind === 'needle' || event.kind === 'rescue') && hits.some(({ seat }) => seat === event.seat));
  return [
    ...describeInOrder(rules, burst).map((event) => phrase('bomber.event.out', { event })),
    ...hits.sort((a, b) => Number(isLast(b)) - Number(isLast(a))).map((hit) => describeHit(rules, hit)),
    ...describeInOrder(rules, events, isTold),
  ];
}

export function describeTiebreak(position: Position): Phrase | undefined {
  const by = tiebreakOf(position);
  return by && phrase(`bomber.tiebreak.${by}`);
}

function describeInOrder(rules: Ruleset, events: readonly Event[], isTold = (_: Event) => false): Phrase[] {
  const kinds = WORTH_TELLING.filter((kind) => events.some((event) => event.kind === kind));
  return kinds.flatMap((kind) => {
    if (kind === 'crate') return describeCrates(events);
    return events
      .filter((event) => event.kind === kind && !isTold(event))
      .flatMap((event) => describeEvent(rules, event, events));
  });
}

function describeEvent(rules: Ruleset, event: Event, events: readonly Event[]): Phrase | never[] {
  if ('toName' in event) return phrase(`bomber.event.${event.kind}`, { tile: event.toName });
  if (!('seat' in event) || event.kind === 'walk' || event.kind === 'stick' || event.kind === 'hit')
    return [];
  if (event.kind === 'return' || event.kind === 'lead') return [];
  const who = { seat: event.seat };
  switch (event.kind) {
    case 'throw':
      return describeThrow(event, events);
    case 'knockout':
    case 'trap': {
      const others = marks(event.by.filter((seat) => seat !== event.seat));
      const cause = event.kind === 'knockout' ? event.cause : event.kind;
      return phrase(`bomber.event.${cause}`, { who, by: others, others: others.length });
    }
    case 'rescue':
      return phrase('bomber.event.rescue', { who, by: { seat: event.by } });
    case 'crown':
      return phrase(event.taken ? 'bomber.event.crownTaken' : 'bomber.event.crownHeld', { who });
    case 'bump': {
      const values = { who, other: { seat: event.other } };
      const isMutual = events.some(
        (back) => back.kind === 'bump' && back.seat === event.other && back.other === event.seat,
      );
      if (!isMutual) return phrase('bomber.event.bump', values);
      return event.seat < event.other ? phrase('bomber.event.collision', values) : [];
    }
    case 'drop': {
      const hasBurst = events.some((each) => each.kind === 'blast' && each.tile === event.tile);
      const key = rules.hitPoints > 0 && hasBurst ? 'bomber.event.dropBurst' : 'bomber.event.drop';
      return phrase(key, { who, game: rules.id });
    }
    case 'pickup':
      // The event does not tell whether the player had room for it.
      if (event.item === 'needle' && rules.mostNeedles < Infinity)
        return phrase('bomber.event.cappedNeedle', { who, most: rules.mostNeedles });
      return phrase('bomber.event.pickup', { who, item: itemName(rules, event.item) });
    default:
      return phrase(`bomber.event.${event.kind}`, { who, game: rules.id });
  }
}

/** A stick that only hit someone or broke a crate is told by that. */
function describeThrow({ seat }: Extract<Event, { kind: 'throw' }>, events: readonly Event[]) {
  const [cross = []] = events.flatMap((event) =>
    event.kind === 'blast' && event.isStick && event.owner === seat ? [event.tiles] : [],
  );
  const owners = events.flatMap((event) =>
    event.kind === 'blast' && !event.isStick && cross.includes(event.tile) ? [{ seat: event.owner }] : [],
  );
  if (owners[0])
    return phrase('bomber.event.setOff', { who: { seat }, owner: owners[0], bombs: owners.length });
  const struck = events.filter((event) => event.kind === 'hit' || event.kind === 'crate');
  return struck.some(({ tile }) => cross.includes(tile))
    ? []
    : phrase('bomber.event.missed', { who: { seat } });
}

function describeCrates(events: readonly Event[]): Phrase[] {
  const scorers = events.flatMap((event) => (event.kind === 'crate' ? event.seats : []));
  return [...new Set(scorers)].sort().map((seat) => {
    const values = { who: { seat }, crates: scorers.filter((each) => each === seat).length };
    const sticks = events.filter((event) => event.kind === 'stick' && event.seat === seat).length;
    return sticks > 0
      ? phrase('bomber.event.sticks', { ...values, sticks })
      : phrase('bomber.event.crates', values);
  });
}

type Hit = Extract<Event, { kind: 'hit' | 'trap' }>;

const marks = (seats: readonly Seat[]) => seats.map((seat) => ({ seat }));

/** A hit or a trapping that scores: "💥 **A hit B with dynamite!** +3 for A. B has 2 hearts left." */
function describeHit({ hitPoints: points }: Ruleset, hit: Hit): Phrase {
  const { scorers = [] } = hit;
  const hearts = hit.kind === 'hit' ? hit.hearts : 0;
  return sentences([
    headline(hit),
    ...(scorers.length > 0 ? [phrase('bomber.event.points', { points, scorers: marks(scorers) })] : []),
    ...(hearts > 0 ? [phrase('bomber.event.heartsLeft', { who: { seat: hit.seat }, hearts })] : []),
  ]);
}

function headline(hit: Hit): Phrase {
  const by = marks(hit.by.filter((seat) => seat !== hit.seat));
  const values = { who: { seat: hit.seat }, by, others: by.length };
  if (hit.kind === 'trap') return phrase('bomber.event.trapped', values);
  if (by.length === 0) return phrase('bomber.event.ownHit', { ...values, hearts: hit.hearts });
  // Several attackers may have used different weapons.
  const weapon = by.length === 1 ? hit.weapon : 'several';
  return phrase(hit.hearts > 0 ? 'bomber.event.hit' : 'bomber.event.lastHit', { ...values, weapon });
}
