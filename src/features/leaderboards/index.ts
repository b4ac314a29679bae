import { handleButtons } from '../../discord/buttons.ts';
import type { InteractionContext } from '../../discord/context.ts';
import type { Feature } from '../../discord/feature.ts';
import type { GameId } from '../../games/kit/game.ts';
import { SECOND } from '../../lib/durations.ts';
import { waitUntil } from '../../lib/wait-until.ts';
import { WORLD } from '../../match/rules/match.ts';
import { userIdsOf } from '../../match/rules/players.ts';
import { checkMembers, ladderIdOf, type Scope, showLadderCard } from '../ratings/index.ts';
import { customId, leaderboardCard } from './cards.ts';
import type { Period } from './page.ts';
import { leaderboardPage, likeliestGame, likeliestLadder } from './page.ts';
import { leaderboardsPage } from './settings-page.ts';

/** How long a leaderboard waits to hear who on it has left or has a new name. The rest is in time for the next look. */
const LONGEST_MEMBER_CHECK = 0.7 * SECOND;

const show =
  (hasTabs: boolean) =>
  async (
    context: InteractionContext,
    ownerId: string,
    game: GameId | undefined,
    period: Period,
    page: number,
    scope?: Scope,
    field: 'everyone' | 'people' = 'everyone',
  ) => {
    const { store, services, interaction, person, say } = context;
    const ladderId = scope
      ? ladderIdOf(context, scope)
      : likeliestLadder(store, ladderIdOf(context, 'server'), person.id, game);
    const request = {
      ladderId,
      game: game ?? likeliestGame(store, ladderId, person.id),
      readerId: person.id,
      period,
      isAmongPeople: field === 'people',
      page,
      hasTabs,
    };
    if (ladderId !== WORLD) {
      const others = userIdsOf(leaderboardPage(store, request).standings).filter(
        (userId) => userId !== person.id,
      );
      await waitUntil(performance.now() + LONGEST_MEMBER_CHECK, checkMembers(services, ladderId, others));
    }
    const shown = leaderboardPage(store, request);
    return showLadderCard(
      context,
      ownerId,
      ladderId,
      leaderboardCard(store, shown, !!interaction.guildId, say),
    );
  };

export const showLeaderboard = show(false);

export { PERIODS } from './page.ts';

export const leaderboards: Feature = {
  buttons: handleButtons(customId, { standings: show(true), standingsPage: showLeaderboard }),
  settingsPages: { leaderboards: leaderboardsPage },
};
