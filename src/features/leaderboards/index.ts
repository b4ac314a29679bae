import { handleButtons } from '../../discord/buttons.ts';
import type { Handler, InteractionContext } from '../../discord/context.ts';
import type { Feature } from '../../discord/feature.ts';
import type { GameId } from '../../games/kit/game.ts';
import { SECOND } from '../../lib/durations.ts';
import { waitUntil } from '../../lib/wait-until.ts';
import { WORLD } from '../../match/rules/match.ts';
import { userIdsOf } from '../../match/rules/players.ts';
import { checkMembers, ladderIdOf, type Scope, showLadderCard } from '../ratings/index.ts';
import { customId, leaderboardCard } from './cards.ts';
import type { PageRequest, Period } from './page.ts';
import { leaderboardPage, likeliestGame, likeliestLadder } from './page.ts';
import { leaderboardsPage } from './settings-page.ts';

/** How long a leaderboard waits to hear who on it has left or has a new name. The rest is in time for the next look. */
const LONGEST_MEMBER_CHECK = 0.7 * SECOND;

/** With no game or scope, the likeliest is shown. */
type Wishes = Omit<PageRequest, 'ladderId' | 'game' | 'readerId'> & { game?: GameId; scope?: Scope };

export async function showLeaderboard(
  context: InteractionContext,
  wishes: Wishes,
  ownerId = context.person.id,
) {
  const { store, services, interaction, person, say } = context;
  const ladderId = wishes.scope
    ? ladderIdOf(context, wishes.scope)
    : likeliestLadder(store, ladderIdOf(context, 'server'), person.id, wishes.game);
  const game = wishes.game ?? likeliestGame(store, ladderId, person.id);
  const request = { ...wishes, ladderId, game, readerId: person.id };
  if (ladderId !== WORLD) {
    const others = userIdsOf(leaderboardPage(store, request).standings).filter((id) => id !== person.id);
    await waitUntil(performance.now() + LONGEST_MEMBER_CHECK, checkMembers(services, ladderId, others));
  }
  const card = leaderboardCard(store, leaderboardPage(store, request), !!interaction.guildId, say);
  return showLadderCard(context, ownerId, ladderId, card);
}

const turnTo =
  (hasTabs: boolean): Handler<[string, GameId, Period, number, Scope, string]> =>
  (context, ownerId, game, period, page, scope, field) =>
    showLeaderboard(
      context,
      { game, period, page, scope, hasTabs, isAmongPeople: field === 'people' },
      ownerId,
    );

export { PERIODS } from './page.ts';

export const leaderboards: Feature = {
  buttons: handleButtons(customId, { standings: turnTo(true), standingsPage: turnTo(false) }),
  settingsPages: { leaderboards: leaderboardsPage },
};
