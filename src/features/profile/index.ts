import { handleButtons } from '../../discord/buttons.ts';
import type { InteractionContext } from '../../discord/context.ts';
import type { Feature } from '../../discord/feature.ts';
import { allHereCanSee, isOpenToAllHere } from '../../discord/handlers/access.ts';
import type { GameId } from '../../games/kit/game.ts';
import { type Person, WORLD } from '../../match/rules/match.ts';
import { refuse } from '../../text/refusal.ts';
import { gamesRated, ladderIdOf, ratingTable, type Scope, showLadderCard } from '../ratings/index.ts';
import { customId, profileCard } from './cards.ts';

/** For the command. It opens on the server's ladder, unless it is one's own and one is rated only on the world's. */
export async function openProfile(context: InteractionContext, subject: Person) {
  const { store, interaction, person } = context;
  const isRatedHere = gamesRated(store, ladderIdOf(context, 'server'), subject.id).length > 0;
  if (!interaction.guildId && subject.id !== person.id) return refuse('profile.onlyYourOwn');
  const scope = !isRatedHere && showsWorld(context, subject.id) ? 'world' : 'server';
  return showProfile(context, person.id, subject, scope);
}

/** For a profile's tabs. */
async function switchProfile(
  context: InteractionContext,
  userId: string,
  game: GameId,
  ownerId: string,
  scope: Scope,
) {
  const { store, interaction, person } = context;
  const { guildId } = interaction;
  if (userId === person.id) return showProfile(context, ownerId, person, scope, game);
  if (!guildId) return refuse('profile.onlyYourOwn');
  const name = ratingTable(store).namesOf(guildId, userId)[0] ?? store.history.lastNameOf(guildId, userId);
  if (name === undefined) return refuse('profile.empty');
  return showProfile(context, ownerId, { id: userId, name }, scope, game);
}

function showsWorld({ store, person }: InteractionContext, userId: string): boolean {
  return userId === person.id && gamesRated(store, WORLD, userId).length > 0;
}

function showProfile(
  context: InteractionContext,
  ownerId: string,
  subject: Person,
  scope: Scope,
  game?: GameId,
) {
  const { store, features, interaction, person, say } = context;
  const ladderIds = [
    ...(interaction.guildId ? [interaction.guildId] : []),
    ...(!interaction.guildId || showsWorld(context, subject.id) ? [WORLD] : []),
  ];
  const ladderId = ladderIdOf(context, ladderIds.includes(WORLD) ? scope : 'server');
  const games = gamesRated(store, ladderId, subject.id);
  const card = profileCard(subject.name, games, {
    store,
    features,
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
  return showLadderCard(context, ownerId, ladderId, card);
}

export const profile: Feature = { buttons: handleButtons(customId, { record: switchProfile }) };
