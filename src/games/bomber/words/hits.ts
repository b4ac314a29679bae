import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Seat } from '../../kit/game.ts';
import type { Event } from '../state/events.ts';
import type { Ruleset } from '../state/ruleset.ts';
import { sentences } from './names.ts';

type Hit = Extract<Event, { kind: 'hit' | 'trap' }>;

const marks = (seats: readonly Seat[]) => seats.map((seat) => ({ seat }));

/** A hit or a trapping that scores: "💥 **A hit B with dynamite!** +3 for A. B has 2 hearts left." */
export function describeHit({ hitPoints: points }: Ruleset, hit: Hit): Phrase {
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
