import { canSee } from '../../discord/access.ts';
import type { Ref } from '../../discord/cards/custom-id.ts';
import type { Handler, ServerContext } from '../../discord/context.ts';
import { inServer } from '../../discord/guards.ts';
import type { Refusal } from '../../text/refusal.ts';
import { refuse } from '../../text/refusal.ts';
import { entrantOf } from './rules/entrants.ts';
import type { Tournament } from './rules/tournament.ts';
import { orSetAside } from './running/director.ts';
import { tournamentTable } from './store.ts';

export function checkOrganiser({ interaction }: ServerContext): Refusal | undefined {
  return interaction.memberPermissions.any(['ManageGuild', 'ManageEvents'])
    ? undefined
    : refuse('tournament.refusal.notOrganiser');
}

/** Whether the person can see the channel of a tournament's card. */
export function canSeeTournament(context: ServerContext, id: number): boolean {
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
