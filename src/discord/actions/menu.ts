import { ButtonStyle, messageLink } from 'discord.js';
import { takeHint as adviceFor, seatForHint } from '../../match/hint.ts';
import { resign as resignFrom, takeSeat } from '../../match/orders.ts';
import { isRefusal } from '../../match/refusal.ts';
import type { Match } from '../../store/records.ts';
import { actionId } from '../action-ids.ts';
import { button } from '../card.ts';
import { menuCard, wordsCard } from '../cards/private.ts';
import { matchTitle } from '../cards/title.ts';
import type { Visit } from '../visit.ts';
import { checkBoardAllowed } from './guards.ts';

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
  if (
    channelId === interaction.channelId &&
    (await services.publisher.answerWithBoard(interaction, match.id))
  )
    return;
  services.publisher.refresh(match.id);
  const link = messageId ? messageLink(channelId, messageId, match.serverId) : `<#${channelId}>`;
  return visit.note({ lines: [say('menu.boardIsAt', { link })] });
}

/** Says first what a hint costs, unless the match is unrated already. */
export async function hint(visit: Visit, match: Match) {
  const { store, person, say } = visit;
  if (!match.rated) return takeHint(visit, match);
  const seated = seatForHint(store, match.id, person.id);
  if (isRefusal(seated)) return seated;
  return visit.note({
    lines: [say('hint.warning')],
    rows: [
      [button(actionId('takeHint', match.id), { label: say('button.takeHint'), style: ButtonStyle.Primary })],
    ],
  });
}

export async function takeHint(visit: Visit, match: Match) {
  const { store, services, person, say } = visit;
  const seated = seatForHint(store, match.id, person.id);
  if (isRefusal(seated)) return seated;
  const [{ order, reason }] = await Promise.all([adviceFor(store, services.think, seated), visit.takeTime()]);
  services.publisher.publish(match.id);
  const described = seated.game.describeOrder(seated.view, seated.player.seat, order);
  return visit.note({
    lines: [say('hint.advice', { order: described, typed: order, reason })],
    rows: [[button(actionId('confirm', match.id, match.turn, order), { label: say('button.playIt') })]],
  });
}

export async function askResign(visit: Visit, match: Match) {
  const { say } = visit;
  return visit.note({
    lines: [say('resign.question', { title: matchTitle(match, say) })],
    rows: [
      [button(actionId('resign', match.id), { label: say('button.resign'), style: ButtonStyle.Danger })],
    ],
  });
}

export async function resign(visit: Visit, match: Match) {
  const { store, services, person, say } = visit;
  const left = resignFrom(store, match.id, person.id);
  if (isRefusal(left)) return left;
  void services.bots.wake(match.id);
  services.publisher.publish(match.id);
  const title = matchTitle(match, say);
  return visit.note({
    lines: [say(left.state === 'calledOff' ? 'resign.calledOff' : 'resign.done', { title })],
  });
}
