import { handleButtons } from '../../discord/buttons.ts';
import { matchNumber } from '../../discord/cards/title.ts';
import type { InteractionContext, ServerContext } from '../../discord/context.ts';
import type { Feature } from '../../discord/feature.ts';
import { canSee } from '../../discord/handlers/access.ts';
import { onMatch } from '../../discord/handlers/guards.ts';
import type { Match } from '../../match/rules/match.ts';
import { submit } from '../../match/submit.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import { isRefusal } from '../../text/refusal.ts';
import { agendaOf, othersMatches } from './agenda.ts';
import { customId, matchesCard } from './cards.ts';

/** Each match is read whole from the database, and nobody pages through more than this. */
const MOST_TO_WATCH = 40;

/** /matches. It is private, since it links to the person's boards in other servers too. */
export function listMatches(context: InteractionContext, page: number, news?: Phrase) {
  const { store, person, say } = context;
  const list = {
    own: agendaOf(store, person.id),
    added: context.features.flatMap((feature) => feature.listings?.(context) ?? []),
    others: context.isInServer() ? toWatch(context) : [],
  };
  return context.tell(matchesCard(list, page, say, news));
}

function toWatch(context: ServerContext) {
  const asker = { serverId: context.interaction.guildId, userId: context.person.id };
  return othersMatches(context.store, asker, (board) => canSee(context, board), MOST_TO_WATCH);
}

function leaveListed(context: InteractionContext, match: Match) {
  const left = submit(context.store, match.id, { kind: 'leave', userId: context.person.id });
  const title = matchNumber(match, context.say);
  return listMatches(context, 0, isRefusal(left) ? left.refusal : phrase('matches.left', { title }));
}

export const matches: Feature = {
  buttons: handleButtons(customId, {
    matches: (context, page) => listMatches(context, page),
    leaveListed: onMatch(leaveListed),
  }),
};
