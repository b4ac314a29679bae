// Party: a whole channel on one field. Each round is a match on the beat, with open seats.

import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { again, askEnd, end, leaveLine, play } from './buttons.ts';
import { roundBoard } from './cards/boards.ts';
import { customId } from './cards/ids.ts';
import { endQuestionCard } from './cards/parts.ts';
import { winsSection } from './cards/podium.ts';
import { animateParties, directParties } from './chores.ts';
import { messages } from './messages.ts';
import { cancelNight, cardOf } from './running/nights.ts';
import { afterRound, afterTurn } from './running/rounds.ts';
import { partyTable } from './store/parties.ts';

export { hostParty } from './buttons.ts';
export { MOST_ROUNDS } from './running/rounds.ts';
export { partyBadgesOf } from './store/wins.ts';

export const party: Feature = {
  buttons: handleButtons(customId, {
    partyPlay: play,
    partyLeaveLine: leaveLine,
    partyAgain: again,
    partyAskEnd: askEnd,
    partyEnd: end,
  }),
  urgencies: { partyPlay: 'play' },
  messages,
  chores: [directParties, animateParties],
  ownBoard: roundBoard,
  onTurn: afterTurn,
  onEnd: afterRound,
  profileSections: [winsSection],

  endQuestion({ store, say }, match) {
    const running = partyTable(store).ofMatch(match);
    return running && endQuestionCard(running, say);
  },

  activeMessages: (store, serverId) =>
    partyTable(store)
      .inServer(serverId, 'planned')
      .flatMap((night) => cardOf(store, night) ?? []),

  forget: (store, userId) => partyTable(store).forget(userId),

  /** One that is running ends with its board. */
  leaveServer(store, serverId) {
    for (const night of partyTable(store).inServer(serverId, 'planned')) {
      for (const card of store.messages.of('party', night.id)) store.messages.markLost(card.id);
      cancelNight(store, night);
    }
  },

  eraseServer: (store, serverId) => partyTable(store).eraseServer(serverId),
};
