import { handleButtons } from '../../discord/buttons.ts';
import type { InteractionContext } from '../../discord/context.ts';
import type { Feature } from '../../discord/feature.ts';
import { onMatch } from '../../discord/handlers/guards.ts';
import { showChanged } from '../../discord/handlers/show-changed.ts';
import { archiveThreadsSoon, showChange } from '../../match/boards.ts';
import type { Match } from '../../match/rules/match.ts';
import { isBetweenStrangers } from '../../match/rules/players.ts';
import { isRefusal } from '../../text/refusal.ts';
import { customId, withReactions } from './cards.ts';
import { makeReaction, type Reaction } from './rules.ts';
import { reactionTable } from './store.ts';

export const reactions: Feature = {
  buttons: handleButtons(customId, { react: onMatch(react) }),
  decorateBoard: (card, { store, match, say }) =>
    isBetweenStrangers(match)
      ? withReactions(card, match, reactionTable(store).all({ matchId: match.id }), say)
      : card,
};

async function react(context: InteractionContext, match: Match, reaction: Reaction) {
  const { store, person } = context;
  const made = makeReaction(match, reactionTable(store).all({ matchId: match.id }), person.id, reaction);
  if (isRefusal(made)) return made;
  store.unsyncedTransaction(() => {
    reactionTable(store).save({ ...made, matchId: match.id });
    showChange(store, match.id, 'words');
    if (match.endedAt) archiveThreadsSoon(store, match.id);
  });
  return showChanged(context, 'reaction.sent');
}
