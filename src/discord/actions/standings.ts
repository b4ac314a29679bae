import type { GameId } from '../../games/game.ts';
import type { Period } from '../../match/periods.ts';
import { refuse } from '../../match/refusal.ts';
import { leaderboardCard } from '../cards/leaderboard.ts';
import { profileCard } from '../cards/profile.ts';
import type { Visit } from '../visit.ts';

/** Only the person who asked for a leaderboard turns its pages; anyone else gets a private one. */
export function leaderboard(visit: Visit, ownerId: string, game: GameId, period: Period, page: number) {
  const { store, interaction, person, say } = visit;
  const card = leaderboardCard(
    store,
    { serverId: interaction.guildId, readerId: person.id, game, period, page },
    say,
  );
  return ownerId === person.id ? visit.announce(card) : visit.tell(card);
}

export async function profile(visit: Visit, userId: string, game: GameId) {
  const { store, interaction, say } = visit;
  const name = store.history.lastNameOf(interaction.guildId, userId);
  if (name === undefined) return refuse('profile.empty');
  return visit.announce(profileCard(store, interaction.guildId, { id: userId, name }, say, game));
}
