import type { ProfileSection } from '../../../discord/feature.ts';
import type { Store } from '../../../match/store.ts';
import { standingsOf } from '../running/standings.ts';
import { type Party, partyTable } from './parties.ts';

/** By badge, how many people must have played in a party that its holder won. */
const PEOPLE_FOR = { partyWin: 1, partyCrowd: 12 } as const;
type PartyBadge = keyof typeof PEOPLE_FOR;

/** A party is won by whoever is ahead at its end, if it saw a whole round. */
export function recordWins(store: Store, party: Party): void {
  const rounds = partyTable(store).roundsOf(party.id);
  if (!rounds.some(({ state }) => state === 'finished')) return;
  const people = standingsOf(rounds).filter(({ player }) => player.kind !== 'bot');
  for (const { player, rank, points } of people)
    if (player.userId && rank === 1 && points > 0)
      partyTable(store).addWin(party.id, player.userId, people.length);
}

/** Each with the party that earned it. */
export function partyBadgesOf(store: Store, userId: string): { badge: PartyBadge; partyId: number | null }[] {
  const wins = partyTable(store).winsOf(userId);
  return (Object.keys(PEOPLE_FOR) as PartyBadge[]).flatMap((badge) => {
    const first = wins.find(({ people }) => people >= PEOPLE_FOR[badge]);
    return first ? { badge, partyId: first.partyId } : [];
  });
}

/** Those won in this server. Outside any, one sees only one's own profile, and all of them. */
export const winsSection: ProfileSection = ({ store, serverId, userId, mayTellOf, say }) => {
  const wins = partyTable(store)
    .winsOf(userId)
    .filter((win) => !serverId || (win.serverId === serverId && mayTellOf('partyResult', win.partyId ?? 0)));
  return [wins.length > 0 && say('party.wins', { count: wins.length })];
};
