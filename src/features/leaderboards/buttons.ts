import { InteractionContextType } from 'discord.js';
import { allHereCanSee, isOpenToAllHere } from '../../discord/access.ts';
import type { Card } from '../../discord/cards/card.ts';
import type { InteractionContext } from '../../discord/context.ts';
import type { GameId } from '../../games/game.ts';
import { SECOND } from '../../lib/durations.ts';
import { waitUntil } from '../../lib/wait-until.ts';
import type { Person } from '../../match/rules/match.ts';
import { WORLD } from '../../match/rules/match.ts';
import { refuse } from '../../text/refusal.ts';
import { profileCard } from '../profile/cards.ts';
import { gamesRated } from '../ratings/history.ts';
import type { Period } from '../ratings/rules/periods.ts';
import { leaderboardCard } from './cards.ts';
import { leaderboardPage, likeliestGame } from './page.ts';

/** How long a leaderboard waits to hear who on it has left or has a new name. The rest is in time for the next look. */
const LONGEST_MEMBER_CHECK = 0.7 * SECOND;

/** Outside a server there is only the world's ladder. */
function ladderIdOf({ interaction }: InteractionContext, scope: Scope): string {
  return scope === 'world' ? WORLD : (interaction.guildId ?? WORLD);
}

/**
 * Only the person who asked for a card changes it; anyone else gets a private one. What the world's ladder says of
 * someone would give away their alias, so it is never shown where others read.
 */
function showTo(context: InteractionContext, ownerId: string | undefined, ladderId: string, card: Card) {
  const isSecret = ladderId === WORLD && context.interaction.context !== InteractionContextType.BotDM;
  return ownerId === context.person.id && !isSecret ? context.announce(card) : context.tell(card);
}

export async function leaderboard(
  context: InteractionContext,
  ownerId: string,
  game: GameId | undefined,
  period: Period,
  page: number,
  scope: Scope = 'server',
  field: 'everyone' | 'people' = 'everyone',
) {
  const { store, services, interaction, person, say } = context;
  const ladderId = ladderIdOf(context, scope);
  const request = {
    ladderId,
    game: game ?? likeliestGame(store, ladderId, person.id),
    readerId: person.id,
    period,
    isAmongPeople: field === 'people',
    page,
  };
  if (ladderId !== WORLD) {
    const others = leaderboardPage(store, request).standings.filter(({ userId }) => userId !== person.id);
    await waitUntil(
      performance.now() + LONGEST_MEMBER_CHECK,
      services.memberCheck.checkNowAndThen(ladderId, others),
    );
  }
  const shown = leaderboardPage(store, request);
  return showTo(context, ownerId, ladderId, leaderboardCard(store, shown, !!interaction.guildId, say));
}

/** For the command. It opens on the server's ladder, unless it is one's own and one is rated only on the world's. */
export async function openProfile(context: InteractionContext, subject: Person) {
  const { store, interaction, person } = context;
  const isRatedHere = gamesRated(store, ladderIdOf(context, 'server'), subject.id).length > 0;
  if (!interaction.guildId && subject.id !== person.id) return refuse('profile.onlyYourOwn');
  const scope = !isRatedHere && showsWorld(context, subject.id) ? 'world' : 'server';
  return showProfile(context, person.id, subject, scope);
}

/** For a profile's buttons. The oldest of those name no owner. */
export async function profile(
  context: InteractionContext,
  userId: string,
  game: GameId,
  ownerId?: string,
  scope: Scope = 'server',
) {
  const { store, interaction, person } = context;
  const { guildId } = interaction;
  if (userId === person.id) return showProfile(context, ownerId, person, scope, game);
  if (!guildId) return refuse('profile.onlyYourOwn');
  const name = store.ratings.namesOf(guildId, userId)[0] ?? store.history.lastNameOf(guildId, userId);
  if (name === undefined) return refuse('profile.empty');
  return showProfile(context, ownerId, { id: userId, name }, scope, game);
}

function showsWorld({ store, person }: InteractionContext, userId: string): boolean {
  return userId === person.id && gamesRated(store, WORLD, userId).length > 0;
}

function showProfile(
  context: InteractionContext,
  ownerId: string | undefined,
  subject: Person,
  scope: Scope,
  game?: GameId,
) {
  const { store, interaction, person, say } = context;
  const ladderIds = [
    ...(interaction.guildId ? [interaction.guildId] : []),
    ...(!interaction.guildId || showsWorld(context, subject.id) ? [WORLD] : []),
  ];
  const ladderId = ladderIdOf(context, ladderIds.includes(WORLD) ? scope : 'server');
  const games = gamesRated(store, ladderId, subject.id);
  const card = profileCard(subject.name, games, {
    store,
    serverId: interaction.guildId,
    ladderId,
    ladderIds,
    userId: subject.id,
    game: games.find((each) => each === game) ?? games[0],
    readerId: person.id,
    mayTellOf: (kind, id) =>
      kind === 'match'
        ? ladderId === WORLD || isOpenToAllHere(context, id)
        : store.messages.of(kind, id).some((board) => allHereCanSee(context, board)),
    say,
  });
  return showTo(context, ownerId, ladderId, card);
}
