import { ButtonStyle } from 'discord.js';
import { button } from '../../discord/cards/card.ts';
import { speakTo } from '../../discord/cards/language.ts';
import type { Suggest } from '../../discord/command.ts';
import type { Handler, ServerContext } from '../../discord/context.ts';
import { inServer, pickedValues } from '../../discord/guards.ts';
import { placeOf } from '../../discord/place.ts';
import type { GameId } from '../../games/game.ts';
import type { Pace } from '../../match/rules/match.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { customId } from '../play/ids.ts';
import { detailsCard, firstViewFor, type View } from './cards/details.ts';
import { tournamentListCard } from './cards/list.ts';
import { tournamentNumber } from './cards/names.ts';
import { cardOf } from './running/card-message.ts';
import { enter, entrantOf, withdraw } from './running/changes.ts';
import { openTournament } from './running/create.ts';
import { readStartTime } from './times/start-time.ts';
import { weeklyFrom } from './times/time-zones.ts';
import type { FormatId, Tournament } from './tournament.ts';

const EXAMPLE_STARTS = ['time.example.soon', 'time.example.tomorrow', 'time.example.weekday'] as const;

interface Wishes {
  readonly format: FormatId;
  readonly game: GameId;
  readonly pace: Pace | undefined;
  readonly starts: string;
  readonly repeat: boolean;
}

export function checkOrganiser({ interaction }: ServerContext): Refusal | undefined {
  return interaction.memberPermissions.any(['ManageGuild', 'ManageEvents'])
    ? undefined
    : refuse('tournament.refusal.notOrganiser');
}

/** Turns a handler of a tournament into one of its id, which must be that of one in this server. */
export function onTournament<Values extends unknown[]>(
  handler: Handler<[Tournament, ...Values], ServerContext>,
): Handler<[number, ...Values]> {
  return inServer(async (context, id, ...values) => {
    const { store, interaction } = context;
    if (store.tournaments.summaryOf(id)?.serverId !== interaction.guildId)
      return refuse('tournament.refusal.noSuch');
    const found = store.tournaments.get(id);
    if (!entrantOf(found, context.person.id) && !canSeeTournament(context, id))
      return refuse('tournament.refusal.noSuch');
    return handler(context, found, ...values);
  });
}

export async function createTournament(
  context: ServerContext,
  { format, game, pace, starts, repeat }: Wishes,
) {
  const { store, services, interaction, say } = context;
  const { guildId: serverId } = interaction;
  const place = checkOrganiser(context) ?? (await placeOf(context));
  if (isRefusal(place)) return place;
  const server = store.servers.get(serverId);
  const start = starts.trim() ? readStartTime(starts, server.timeZone, Date.now()) : undefined;
  if (start && isRefusal(start)) return start;
  if (repeat && !start) return refuse('tournament.refusal.repeatNeedsStart');

  const weekly = repeat && start ? weeklyFrom(start.time, start.timeZone) : null;
  const terms = {
    serverId,
    place,
    format,
    game,
    pace: pace ?? server.pace,
    level: 'normal' as const,
    fillTo: 0,
    weekly,
  };
  const tournament = openTournament(store, terms, start?.time ?? null);
  if (isRefusal(tournament)) return tournament;
  const card = cardOf(store, tournament.id);
  if (card && (await services.publisher.answerWith(interaction, card.id))) return;
  return context.note({ lines: [say('notice.boardIsComing', { title: tournamentNumber(tournament, say) })] });
}

/** Shows how a time is being read, while it is typed. */
export const suggestStarts: Suggest = (interaction, { store }) => {
  const { guildId, locale, options } = interaction;
  const say = speakTo(interaction);
  const { timeZone } = store.servers.get(guildId);
  const typed = options.getFocused().trim();
  return (typed ? [typed] : EXAMPLE_STARTS.map((example) => say(example))).flatMap((value) => {
    const start = readStartTime(value, timeZone, Date.now());
    if (isRefusal(start)) return [];
    const written = new Date(start.time).toLocaleString(locale, {
      timeZone,
      dateStyle: 'full',
      timeStyle: 'short',
    });
    return { name: `${written} (${timeZone})`, value };
  });
};

export async function listTournaments(context: ServerContext, page: number): Promise<Refusal | undefined> {
  const [picked] = pickedValues(context);
  if (picked) return tournament(context, Number(picked), 'show');
  const { store, interaction, say } = context;
  return context.tell(
    tournamentListCard(store, interaction.guildId, page, say, (id) => canSeeTournament(context, id)),
  );
}

/** The buttons of a card that are for everyone. */
export const tournament = onTournament<[ActionArguments['tournament'][1]]>(async (context, found, step) => {
  const { store, person, say } = context;
  const { id, state } = found;
  const title = tournamentNumber(found, say);
  if (step === 'show') return showPage(context, found, firstViewFor(found, person.id));
  if (step === 'leave' && state === 'running' && entrantOf(found, person.id)?.status === 'in') {
    const confirm = button(customId('tournament', id, 'withdraw'), {
      label: say('button.withdraw'),
      style: ButtonStyle.Danger,
    });
    return context.note({ lines: [say('tournament.withdrawQuestion', { title })], rows: [[confirm]] });
  }
  const changed = step === 'join' ? enter(store, id, person) : withdraw(store, id, person.id);
  if (isRefusal(changed)) return changed;
  await updateTappedCard(context);
  return context.note({
    lines: [say(step === 'join' ? 'tournament.joined' : 'tournament.left', { title, state })],
  });
});

/** An answer to a tap carries the card for free. */
export async function updateTappedCard({ publicTap, tappedMessage, services }: ServerContext): Promise<void> {
  if (publicTap && tappedMessage?.kind === 'tournament')
    await services.publisher.answerTap(publicTap, tappedMessage);
}

export const tournamentPage = onTournament<[number, number, View['shows']]>(
  (context, found, round, page, shows) =>
    showPage(context, found, { round: Number(pickedValues(context)[0] ?? round), page, shows }),
);

function showPage(context: ServerContext, found: Tournament, view: View) {
  return context.note(detailsCard(context.store, found, view, context.person.id, context.say));
}
