import { channelMention, messageLink } from 'discord.js';
import { takeSeat } from '../../match/orders.ts';
import { isRefusal } from '../../match/refusal.ts';
import type { Match } from '../../store/records.ts';
import { menuCard, wordsCard } from '../cards/private.ts';
import type { Visit } from '../visit.ts';
import { checkBoardAllowed, isShownHere } from './guards.ts';

export async function menu(visit: Visit, match: Match) {
  const seated = takeSeat(visit.store, match, visit.person.id);
  return isRefusal(seated) ? seated : visit.note(menuCard(seated, visit.say));
}

export async function words(visit: Visit, match: Match) {
  const seated = takeSeat(visit.store, match, visit.person.id);
  return isRefusal(seated) ? seated : visit.note(wordsCard(visit.store, seated, visit.say));
}

/** Brings the board to the bottom of its channel; from elsewhere, points the way to it. */
export async function board(visit: Visit, match: Match) {
  const { store, services, interaction, say } = visit;
  const refusal = checkBoardAllowed(visit, match);
  if (refusal) return refusal;
  const { channelId, messageId } = store.boards.get(match.id);
  if (isShownHere(visit, match) && (await services.publisher.answerWithBoard(interaction, match.id))) return;
  services.publisher.refresh(match.id);
  const link = messageId ? messageLink(channelId, messageId, match.serverId) : channelMention(channelId);
  return visit.note({ lines: [say('menu.boardIsAt', { link })] });
}
