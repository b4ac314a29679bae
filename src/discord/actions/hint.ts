import { ButtonStyle } from 'discord.js';
import { takeHint as adviceFor, seatForHint } from '../../match/hint.ts';
import { isRefusal } from '../../match/refusal.ts';
import type { Match } from '../../store/records.ts';
import { actionId } from '../action-ids.ts';
import { button } from '../card.ts';
import type { Visit } from '../visit.ts';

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
    lines: [say('hint.advice', { order: described, typed: seated.game.spellOrder(order), reason })],
    rows: [[button(actionId('confirm', match.id, match.turn, order), { label: say('button.playIt') })]],
  });
}
