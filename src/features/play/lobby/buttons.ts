import type { GuildMember } from 'discord.js';
import { linkTo } from '../../../discord/cards/link.ts';
import { matchNumber } from '../../../discord/cards/title.ts';
import type { InteractionContext } from '../../../discord/context.ts';
import { controllersFor, type NamedBot } from '../../../discord/controllers.ts';
import { canSee } from '../../../discord/handlers/access.ts';
import { checkBoardAllowed, isShownHere, publicBoardOf } from '../../../discord/handlers/guards.ts';
import { mayWriteInThreads, placeOf } from '../../../discord/handlers/place.ts';
import type { GameId, Level } from '../../../games/kit/game.ts';
import { checkNotOnLiveClock } from '../../../match/limits.ts';
import { isFeatures, type Match, type Person } from '../../../match/rules/match.ts';
import { isSolo, playerOf } from '../../../match/rules/players.ts';
import { hasLiveClock } from '../../../match/rules/time-control.ts';
import { submit } from '../../../match/submit.ts';
import { isRefusal, type Refusal, refuse } from '../../../text/refusal.ts';
import { offerCard } from '../cards/lobby.ts';
import { levelBelow, levelEarned } from '../rules/levels.ts';
import { challengeBetween, hasTerms, lobbiesOn } from './duplicates.ts';
import { checkInvitee } from './invitee.ts';
import { joinMatch, startEarly } from './joining.ts';
import {
  type MatchRequest,
  offerOf,
  openLobbyLike,
  openMatch,
  openRematch,
  pendingRematch,
} from './opening.ts';
import { renameThreads } from './thread-names.ts';

interface Wishes extends Omit<MatchRequest, 'host'> {
  readonly opponent?: Person & { isBot: boolean; member?: GuildMember };
}

/** /play. Opens a match, unless the same one is already on offer. */
export async function playCommand(context: InteractionContext, wishes: Wishes) {
  if (wishes.opponent?.isBot) return refuse('refusal.challengeBot');
  const unseen = wishes.opponent && (await checkInvitee(context, wishes.opponent.member));
  if (unseen) return unseen;
  const request = { ...wishes, host: context.person };
  const { store, interaction, person } = context;
  const { guildId, channelId } = interaction;
  const terms = offerOf(store, { serverId: guildId, channelId }, request);
  if (isRefusal(terms)) return terms;
  if (!guildId && (request.opponent || request.humans))
    return refuse(context.hasBot ? 'outside.onlyBots' : 'outside.needsBot');

  const place = await placeOf(context);
  const challenge = request.opponent && challengeBetween(store, guildId, person.id, request.opponent.id);
  if (challenge && isVisible(context, challenge)) {
    const isInvited = playerOf(challenge, person.id)?.kind === 'invited';
    if (isInvited && hasTerms(challenge, terms)) return accept(context, challenge);
    if (isInvited || hasTerms(challenge, terms)) return offer(context, challenge);
  }

  const wantsLobby = guildId && terms.seats.some(({ kind }) => kind === 'empty');
  const lobbies = wantsLobby ? lobbiesOn(store, guildId, terms) : [];
  const open = lobbies.find((match) => isVisible(context, match));
  if (open) return offer(context, open);

  if (isRefusal(place)) return place;
  const opened = store.transaction(() => {
    // A challenge on new terms, or in a channel that both can see, takes the place of the old one.
    if (challenge) submit(store, challenge.id, { kind: 'leave', userId: person.id });
    return openMatch(store, place, request);
  });
  return showOpened(context, opened);
}

/** Opens a match against a feature's bot. */
export async function playAgainst(context: InteractionContext, game: GameId, bot: NamedBot) {
  const place = await placeOf(context);
  if (isRefusal(place)) return place;
  return showOpened(context, openMatch(context.store, place, { game, bot, host: context.person }));
}

/** Opens a match against a bot, unless the person has one of that game in this channel. A button can be tapped twice. */
export async function playOnce(context: InteractionContext, game: GameId, level?: Level) {
  const { store, person } = context;
  const place = await placeOf(context);
  if (isRefusal(place)) return place;
  const open = store.matches
    .openFor(person.id)
    .find((match) => match.game === game && isSolo(match) && isShownHere(context, match));
  if (open) return refuse('queue.alreadyWithBot', { id: String(open.id) });
  return showOpened(context, openMatch(store, place, { game, level, host: person }));
}

/** Opens a lobby on the terms of another, unless the person is in such a one already. */
export async function lobbyLike(context: InteractionContext, other: Match) {
  const { store, interaction, person } = context;
  const place = await placeOf(context);
  if (isRefusal(place)) return place;
  const terms = { ...other, seats: other.players };
  const own = lobbiesOn(store, interaction.guildId ?? '', terms).find((match) => playerOf(match, person.id));
  return own ? offer(context, own) : showOpened(context, openLobbyLike(store, place, other, person));
}

/** Whether the person can see the channel that a match's board is in. */
function isVisible(context: InteractionContext, match: Match): boolean {
  const board = publicBoardOf(context, match);
  return !!board && canSee(context, board);
}

function offer(context: InteractionContext, match: Match) {
  return context.note(offerCard(match, publicBoardOf(context, match), context.person.id, context.say));
}

async function accept(context: InteractionContext, match: Match) {
  const joined = takeSeat(context, match);
  return isRefusal(joined) ? joined : pointTo(context, joined, 'gathering.joined');
}

function pointTo(context: InteractionContext, match: Match, news: 'gathering.joined' | 'gathering.left') {
  const { say } = context;
  const board = publicBoardOf(context, match);
  return context.note({
    lines: [say(news, { title: matchNumber(match, say), link: board ? linkTo(board) : '' })],
  });
}

/** Offers a rematch; or accepts it, if one of the others offered first. */
export async function rematch(context: InteractionContext, last: Match) {
  const { store, person } = context;
  if (!hasItsBots(context, last)) return refuse('refusal.botGone');
  const place = await placeOf(context);
  // One transaction, since a stranger may be tapping Rematch on another process.
  const { offered, opened } = store.transaction(() => {
    const { rematchId } = store.matches.get(last.id);
    const now = { ...last, rematchId };
    const offered = pendingRematch(store, now);
    return offered
      ? { offered }
      : { opened: isRefusal(place) ? place : openRematch(store, place, now, person) };
  });
  if (!offered) return showOpened(context, opened);
  if (playerOf(offered, person.id)?.kind === 'invited') {
    // Unlike Accept, this button does not say that the clock starts at once.
    const onClock = hasLiveClock(offered) ? checkNotOnLiveClock(store, person.id) : undefined;
    return onClock ?? accept(context, offered);
  }
  return refuse(playerOf(last, person.id) ? 'refusal.rematchOpen' : 'refusal.notPlaying');
}

/** A feature's bot may have been deleted since, or belong to another server. */
function hasItsBots({ services, interaction }: InteractionContext, { game, players }: Match): boolean {
  return players.every(
    ({ controller }) =>
      !isFeatures(controller) ||
      controllersFor(services, controller)
        ?.list(interaction.guildId ?? '', game)
        .some((bot) => bot.controller === controller),
  );
}

export function nextLevel(context: InteractionContext, last: Match) {
  return rematch(context, { ...last, level: levelEarned(last) ?? last.level });
}

export function easierLevel(context: InteractionContext, last: Match) {
  return rematch(context, { ...last, level: levelBelow(last) ?? last.level });
}

async function showOpened(context: InteractionContext, match: Match | Refusal) {
  const { services, interaction, say } = context;
  if (isRefusal(match)) return match;
  const board = publicBoardOf(context, match);
  if (board && (await services.publisher.answerWith(interaction, board.id))) return;
  return context.note(
    { lines: [say('notice.boardIsComing', { title: matchNumber(match, say) })] },
    { inPlace: false },
  );
}

/** A match stays out of a thread in which one of its players could not type. */
function takeSeat(context: InteractionContext, match: Match): Match | Refusal {
  const { store, person } = context;
  const joined = joinMatch(store, match.id, person);
  const board = !isRefusal(joined) && publicBoardOf(context, joined);
  if (board && !mayWriteInThreads(context)) store.messages.stopWantingThread(board.id);
  if (!isRefusal(joined)) renameThreads(context.services, joined);
  return joined;
}

function onLobby(change: (context: InteractionContext, match: Match) => Match | Refusal) {
  return async (context: InteractionContext, match: Match) => {
    const { publicTap, services, person } = context;
    const board = publicBoardOf(context, match);
    const changed = checkBoardAllowed(context, match) ?? change(context, match);
    if (isRefusal(changed)) return changed;
    if (publicTap && board) return void (await services.publisher.answerTap(publicTap, board));
    return pointTo(
      context,
      changed,
      !changed.endedAt && playerOf(changed, person.id) ? 'gathering.joined' : 'gathering.left',
    );
  };
}

export const join = onLobby(takeSeat);
export const leave = onLobby(({ store, person }, { id }) =>
  submit(store, id, { kind: 'leave', userId: person.id }),
);
export const start = onLobby(({ store, services, person }, { id }) => {
  const started = startEarly(store, id, person.id);
  if (!isRefusal(started)) renameThreads(services, started);
  return started;
});
