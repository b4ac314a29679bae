import { handleButtons } from '../../discord/buttons.ts';
import type { Feature, ProfileSection } from '../../discord/feature.ts';
import { inServer } from '../../discord/handlers/guards.ts';
import type { Store } from '../../match/store.ts';
import { botEntry } from './bot-entry.ts';
import { entrantButton, listTournaments, tournamentPage } from './buttons.ts';
import { customId } from './cards/ids.ts';
import { withTournament } from './cards/match-board.ts';
import { messages } from './messages.ts';
import { organise, rulingQuestion } from './organising.ts';
import { reviseLinksTo, showOnCard } from './running/card-message.ts';
import { afterCardDelivery, directTournaments } from './running/director.ts';
import { removeThreadStarter } from './running/matches.ts';
import { eraseBot, erasePerson, eraseServer } from './store/erasure.ts';
import { tournamentTable } from './store/tournaments.ts';

const TITLES_NAMED = 3;

/** The tournaments that they have won in this server. */
const titleSection: ProfileSection = ({ store, serverId, userId, mayTellOf, say }) => {
  const won = serverId
    ? tournamentTable(store)
        .idsWonBy(serverId, userId)
        .filter((id) => mayTellOf('tournament', id))
    : [];
  const latest = won.slice(0, TITLES_NAMED).map((id) => `#${id}`);
  if (won.length > latest.length) latest.push('…');
  return [won.length > 0 && say('tournament.titles', { count: won.length, latest: latest.join(', ') })];
};

function showErasure(store: Store, ids: readonly number[]): void {
  for (const id of ids) {
    showOnCard(store, id, 'picture');
    store.messages.revise('tournamentRound', id, 'words');
  }
}

export { listTournaments } from './buttons.ts';
export { hostTournament } from './organising.ts';
export { MOST_ROUNDS } from './rules/swiss.ts';
export { FORMAT_IDS } from './rules/tournament.ts';

export const tournament: Feature = {
  buttons: handleButtons(customId, {
    tournament: entrantButton,
    enterBot: botEntry,
    tournamentPage,
    tournamentList: inServer(listTournaments),
    organise,
  }),
  messages,
  chores: [directTournaments],
  onDelivery: { tournament: afterCardDelivery, threadStarter: removeThreadStarter },
  onPosted: reviseLinksTo,
  decorateBoard: withTournament,
  endQuestion: rulingQuestion,
  profileSections: [titleSection],

  activeMessages: (store, serverId) =>
    tournamentTable(store)
      .currentIdsIn(serverId)
      .flatMap((id) => store.messages.of('tournament', id)),

  forget: (store, userId) => showErasure(store, erasePerson(store, userId)),
  onControllerErased: (store, controller) => showErasure(store, eraseBot(store, controller)),

  eraseServer,

  /** One that has lost its card is cancelled at its next step. */
  leaveServer(store, serverId) {
    for (const id of tournamentTable(store).currentIdsIn(serverId)) {
      for (const card of store.messages.of('tournament', id)) store.messages.markLost(card.id);
      tournamentTable(store).setDueAt(id, 0);
    }
  },
};
