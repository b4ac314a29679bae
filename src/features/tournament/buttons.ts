import { field, type Ref } from '../../discord/cards/custom-id.ts';
import { confirmCard } from '../../discord/cards/parts.ts';
import type { Answer, Handler, ServerContext } from '../../discord/context.ts';
import { canSee } from '../../discord/handlers/access.ts';
import { inServer, pickedValues } from '../../discord/handlers/guards.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { puzzleButton } from '../puzzle/index.ts';
import { detailsCard, firstViewFor, type View } from './cards/details.ts';
import { customId, type EntrantStep } from './cards/ids.ts';
import { tournamentListCard } from './cards/list.ts';
import { tournamentNumber } from './cards/names.ts';
import { waitingLine } from './cards/waiting.ts';
import { boardLinks } from './messages.ts';
import { entrantOf } from './rules/entrants.ts';
import type { Tournament } from './rules/tournament.ts';
import { cardOf } from './running/card-message.ts';
import { enter, withdraw } from './running/changes.ts';
import { orSetAside } from './running/director.ts';
import { tournamentTable } from './store/tournaments.ts';

/** Whether the person can see the channel of a tournament's card. */
function canSeeTournament(context: ServerContext, id: number): boolean {
  return context.store.messages.of('tournament', id).some((card) => canSee(context, card));
}

/** Turns a handler of a tournament into one of a button that names it. It must be one here that the person may see. */
export function onTournament<Values extends unknown[]>(
  handler: Handler<[Tournament, ...Values], ServerContext>,
): Handler<[Ref, ...Values]> {
  return inServer(async (context, { id, key }, ...values) => {
    const { store, interaction, person } = context;
    const table = tournamentTable(store);
    const found = table.find(id);
    if (!found && table.currentIdsIn(interaction.guildId).includes(id))
      await orSetAside(context.services, id, () => table.get(id));
    const isHere = found?.key === key && found.serverId === interaction.guildId;
    return isHere && (entrantOf(found, person.id) || canSeeTournament(context, id))
      ? handler(context, found, ...values)
      : refuse('tournament.refusal.noSuch');
  });
}

const LISTED_PER_PAGE = 10;

/** A server's tournaments: the current ones, and then the finished ones. */
export async function listTournaments(context: ServerContext, page: number): Answer {
  const [picked] = pickedValues(context);
  const ref = field.ref.safeParse(picked).data;
  if (ref) return entrantButton(context, ref, 'show');
  const { store, interaction, say } = context;
  const table = tournamentTable(store);
  const read = (id: number) => orSetAside(context.services, id, () => table.get(id));
  const current = (await Promise.all(table.currentIdsIn(interaction.guildId).map(read))).filter(
    (each) => !!each,
  );
  const skipped = page * LISTED_PER_PAGE;
  const all = [
    ...current.slice(skipped),
    ...table.finishedIn(interaction.guildId, Math.max(0, skipped - current.length), LISTED_PER_PAGE + 1),
  ];
  const listed = all
    .slice(0, LISTED_PER_PAGE)
    .filter(({ id }) => canSeeTournament(context, id))
    .map((each) => ({ ...each, champion: table.championOf(each.id), card: cardOf(store, each.id) }));
  return context.tell(tournamentListCard(listed, page, all.length > LISTED_PER_PAGE, say));
}

/** The buttons of a card that are for everyone. */
export const entrantButton = onTournament<[EntrantStep]>(async (context, found, step) => {
  const { store, person, say } = context;
  const { id, state } = found;
  const title = tournamentNumber(found, say);
  if (step === 'show') return showPage(context, found, firstViewFor(found, person.id));
  if (step === 'leave' && state === 'running' && entrantOf(found, person.id)?.status === 'in') {
    const confirm = customId('tournament', found, 'withdraw');
    return context.note(
      confirmCard(say('tournament.withdrawQuestion', { title }), confirm, say('button.withdraw')),
    );
  }
  const changed = step === 'join' ? enter(store, id, person) : withdraw(store, id, person.id);
  if (isRefusal(changed)) return changed;
  if (step !== 'join') return context.note({ lines: [say('tournament.left', { title })] });
  const isNew = !entrantOf(found, person.id);
  const how = state === 'running' ? (isNew ? 'late' : 'back') : isNew ? 'open' : 'here';
  const waiting = waitingLine(store, changed, say);
  return context.note({
    lines: [say('tournament.joined', { title, state: how }), waiting],
    rows: [waiting ? [puzzleButton(say)] : []],
  });
});

export const tournamentPage = onTournament<[number, number, View['shows']]>(
  (context, found, round, page, shows) =>
    showPage(context, found, { round: Number(pickedValues(context)[0] ?? round), page, shows }),
);

function showPage(context: ServerContext, found: Tournament, view: View) {
  return context.note(detailsCard(boardLinks(context.store), found, view, context.person.id, context.say));
}
