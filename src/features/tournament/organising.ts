import { setTimeout as sleep } from 'node:timers/promises';
import type { Card } from '../../discord/cards/card.ts';
import { isStillAllowed } from '../../discord/channels/allowed-channels.ts';
import type { Handler, ServerContext } from '../../discord/context.ts';
import { allControllers } from '../../discord/controllers.ts';
import { pickedValues } from '../../discord/handlers/guards.ts';
import { placeOf } from '../../discord/handlers/place.ts';
import { type GameId, LEVELS } from '../../games/kit/game.ts';
import type { Match, Pace } from '../../match/rules/match.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { checkOrganiser, readSchedule, type ScheduleWishes } from '../schedule/index.ts';
import { onTournament } from './buttons.ts';
import type { OrganiserStep } from './cards/ids.ts';
import { tournamentNumber } from './cards/names.ts';
import { confirmCancelCard, confirmRemoveCard, confirmSettleCard, organiserCard } from './cards/organiser.ts';
import { canStart, entrantOf } from './rules/entrants.ts';
import { playsIn, unsettledOf } from './rules/pairings.ts';
import type { FormatId, Tournament } from './rules/tournament.ts';
import { cardOf } from './running/card-message.ts';
import { cancelTournament, chooseBots, removeEntrant, settleByHand, startNow } from './running/changes.ts';
import { openTournament } from './running/create.ts';
import { BEFORE_DRAWING } from './running/rounds.ts';
import { tournamentTable } from './store/tournaments.ts';

const RULINGS = ['first', 'second', 'draw'] as const;

interface Wishes extends ScheduleWishes {
  readonly format: FormatId;
  readonly game: GameId;
  readonly pace: Pace | undefined;
  readonly rounds: number | undefined;
  readonly bots: boolean;
}

export async function hostTournament(context: ServerContext, wishes: Wishes) {
  const { format, game, pace, rounds = null } = wishes;
  const { store, services, interaction, say } = context;
  const { guildId: serverId } = interaction;
  const place = checkOrganiser(context) ?? (await placeOf(context));
  if (isRefusal(place)) return place;
  const server = store.servers.get(serverId);
  const schedule = readSchedule(context, wishes);
  if (isRefusal(schedule)) return schedule;
  if (rounds && format !== 'swiss') return refuse('tournament.refusal.roundsNeedSwiss');
  if (wishes.bots && allControllers(services).length === 0) return refuse('tournament.refusal.botsOff');

  const { startsAt, ...calendar } = schedule;
  const bots = { level: 'normal', fillTo: 0, takesBots: wishes.bots } as const;
  const terms = { ...calendar, ...bots, serverId, place, format, game, rounds, pace: pace ?? server.pace };
  const tournament = openTournament(store, terms, startsAt);
  if (isRefusal(tournament)) return tournament;
  const card = cardOf(store, tournament.id);
  if (card && (await services.publisher.answerWith(interaction, card.id))) return;
  return context.note({ lines: [say('notice.boardIsComing', { title: tournamentNumber(tournament, say) })] });
}

/** `value` is what a button carries, or what was picked in a select. */
const STEPS: Record<OrganiserStep, Handler<[tournament: Tournament, value: string], ServerContext>> = {
  panel: (context, tournament, page) => context.note(organiserCard(tournament, Number(page), context.say)),

  async start(context, tournament) {
    const { store, services, interaction, person, publicTap, tappedMessage, say } = context;
    if (!isStillAllowed(store, interaction.client, tournament.place))
      return refuse('tournament.refusal.wrongChannel');
    if (tournament.state === 'open' && !canStart(tournament))
      return showPanel(context, tournament, phrase('tournament.refusal.tooFew'));
    const started = startNow(store, tournament.id, person.id);
    if (!isRefusal(started) && started.state === 'open')
      return context.note({ lines: [say('tournament.organise.asking')] });
    if (isRefusal(started) || !publicTap)
      return showPanel(context, started, phrase('tournament.organise.started'));
    await sleep(BEFORE_DRAWING);
    // An answer to a tap carries the card for free.
    if (tappedMessage?.kind === 'tournament') await services.publisher.answerTap(publicTap, tappedMessage);
  },

  fill: (context, { id }, size) =>
    showPanel(context, chooseBots(context.store, id, { fillTo: Number(size) })),

  level: (context, { id, level }, picked) =>
    showPanel(
      context,
      chooseBots(context.store, id, { level: LEVELS.find((each) => each === picked) ?? level }),
    ),

  async askRemove(context, tournament, userId) {
    const entrant = entrantOf(tournament, userId);
    return entrant
      ? context.note(confirmRemoveCard(tournament, entrant, context.say))
      : refuse('tournament.refusal.notEntrant');
  },

  remove: (context, { id }, userId) =>
    showPanel(
      context,
      removeEntrant(context.store, id, userId, context.person.id),
      phrase('tournament.organise.removed'),
    ),

  async askSettle(context, tournament, picked) {
    const pairing = unsettledOf(tournament).find(({ round, slot }) => `${round} ${slot}` === picked);
    return pairing
      ? context.note(confirmSettleCard(tournament, pairing, context.say))
      : refuse('tournament.refusal.settled');
  },

  async settle(context, { id }, ruling) {
    const [round, slot, named] = ruling.split(' ');
    const result = RULINGS.find((each) => each === named);
    if (!result) return refuse('refusal.unknown');
    return showPanel(
      context,
      settleByHand(context.store, id, Number(round), Number(slot), result, context.person.id),
      phrase('tournament.organise.settled'),
    );
  },

  askCancel: (context, tournament) => context.note(confirmCancelCard(tournament, context.say)),

  cancel: (context, { id }, reach) =>
    showPanel(
      context,
      cancelTournament(context.store, id, reach === 'everyWeek'),
      phrase('tournament.cancelled', { reason: 'organiser' }),
    ),
};

/** The buttons and selects that are for a tournament's organisers. */
export const organise = onTournament<[OrganiserStep, string]>(async (context, tournament, step, value) => {
  const refusal =
    checkOrganiser(context) ?? (tournament.endedAt ? refuse('tournament.refusal.over') : undefined);
  return refusal ?? STEPS[step](context, tournament, pickedValues(context)[0] ?? value);
});

/** Someone else's match in a running tournament cannot simply be ended, since its pairing needs a result. */
export function rulingQuestion({ store, person, say }: ServerContext, match: Match): Card | undefined {
  const pairing = tournamentTable(store).pairingOfMatch(match.id);
  const tournament = pairing && tournamentTable(store).find(pairing.tournamentId);
  if (!pairing || tournament?.state !== 'running' || playsIn(tournament, pairing, person.id))
    return undefined;
  return confirmSettleCard(tournament, pairing, say);
}

async function showPanel(context: ServerContext, changed: Tournament | Refusal, news?: Phrase) {
  return isRefusal(changed) ? changed : context.note(organiserCard(changed, 0, context.say, news));
}
