import { setTimeout as sleep } from 'node:timers/promises';
import type { Card } from '../../discord/cards/card.ts';
import type { Handler, ServerContext } from '../../discord/context.ts';
import { isStillAllowed } from '../../discord/delivery/allowed-channels.ts';
import { pickedValues } from '../../discord/guards.ts';
import { LEVELS } from '../../games/game.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { checkOrganiser, onTournament, updateTappedCard } from './buttons.ts';
import {
  confirmCancelCard,
  confirmRemoveCard,
  confirmSettleCard,
  organiserCard,
  type Step,
} from './cards/organiser.ts';
import {
  cancelTournament,
  chooseBots,
  entrantOf,
  playsIn,
  removeEntrant,
  settleByHand,
  startNow,
} from './running/changes.ts';
import { unsettledOf } from './running/matches.ts';
import { BEFORE_DRAWING, canStart } from './running/rounds.ts';
import type { Tournament } from './tournament.ts';

const RULINGS = ['first', 'second', 'draw'] as const;

/** `value` is what a button carries, or what was picked in a select. */
const STEPS: Record<Step, Handler<[tournament: Tournament, value: string], ServerContext>> = {
  panel: (context, tournament, page) => context.note(organiserCard(tournament, Number(page), context.say)),

  async start(context, tournament) {
    if (!isStillAllowed(context.store, context.interaction.client, tournament.place))
      return refuse('tournament.refusal.wrongChannel');
    if (tournament.state === 'open' && !canStart(tournament))
      return showPanel(context, tournament, phrase('tournament.refusal.tooFew'));
    const started = startNow(context.store, tournament.id);
    if (isRefusal(started) || !context.publicTap)
      return showPanel(context, started, phrase('tournament.organise.started'));
    await sleep(BEFORE_DRAWING);
    await updateTappedCard(context);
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
export const organise = onTournament<[Step, string]>(async (context, tournament, step, value) => {
  const refusal =
    checkOrganiser(context) ?? (tournament.endedAt ? refuse('tournament.refusal.over') : undefined);
  return refusal ?? STEPS[step](context, tournament, pickedValues(context)[0] ?? value);
});

/** Someone else's match in a running tournament cannot simply be ended, since its pairing needs a result. */
export function rulingQuestion({ store, person, say }: ServerContext, matchId: number): Card | undefined {
  const pairing = store.tournaments.pairingOfMatch(matchId);
  if (!pairing || store.tournaments.summaryOf(pairing.tournamentId)?.state !== 'running') return undefined;
  const tournament = store.tournaments.get(pairing.tournamentId);
  return playsIn(tournament, pairing, person.id) ? undefined : confirmSettleCard(tournament, pairing, say);
}

async function showPanel(context: ServerContext, changed: Tournament | Refusal, news?: Phrase) {
  return isRefusal(changed) ? changed : context.note(organiserCard(changed, 0, context.say, news));
}
