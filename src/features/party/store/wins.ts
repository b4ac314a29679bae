import type { Store } from '../../../match/store.ts';
import { partyTable } from './parties.ts';

/** By badge, how many people must have played in a party that its holder won. */
const PEOPLE_FOR = { partyWin: 1, partyCrowd: 12 } as const;
type PartyBadge = keyof typeof PEOPLE_FOR;

/** Each with the party that earned it. */
export function partyBadgesOf(store: Store, userId: string): { badge: PartyBadge; partyId: number | null }[] {
  const wins = partyTable(store).winsOf(userId);
  return (Object.keys(PEOPLE_FOR) as PartyBadge[]).flatMap((badge) => {
    const first = wins.find(({ people }) => people >= PEOPLE_FOR[badge]);
    return first ? { badge, partyId: first.partyId } : [];
  });
}
