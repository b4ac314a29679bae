import { ButtonStyle } from 'discord.js';
import { button } from '../../../discord/cards/card.ts';
import type { InteractionContext } from '../../../discord/context.ts';
import { slowAnswer } from '../../../discord/slow-answer.ts';
import type { Match } from '../../../match/rules/match.ts';
import { isRefusal } from '../../../text/refusal.ts';
import { customId } from '../ids.ts';
import { takeHint as adviceFor, seatForHint } from './take-hint.ts';

/** Says first what a hint costs, unless that has been paid already. */
export async function hint(context: InteractionContext, match: Match) {
  const { store, person, say } = context;
  if (match.hinted || !match.rated) return takeHint(context, match);
  const seated = seatForHint(store, match.id, person.id);
  if (isRefusal(seated)) return seated;
  return context.note({
    lines: [say('hint.warning')],
    rows: [
      [button(customId('takeHint', match.id), { label: say('button.takeHint'), style: ButtonStyle.Primary })],
    ],
  });
}

export async function takeHint(context: InteractionContext, match: Match) {
  const { store, services, person, say } = context;
  const seated = seatForHint(store, match.id, person.id);
  if (isRefusal(seated)) return seated;
  // Not in place of the tapped note, which any other note would delete while Expert thinks.
  const apart = { inPlace: false };
  const advice = await slowAnswer(context, () => adviceFor(store, services.think, seated), apart);
  if (isRefusal(advice)) return advice;
  const { order, reason } = advice;
  const described = seated.game.describeOrder(seated.view, seated.player.seat, order);
  return context.note(
    {
      lines: [say('hint.advice', { order: described, typed: seated.game.spellOrder(order), reason })],
      rows: [[button(customId('confirm', match.id, match.turn, order), { label: say('button.playIt') })]],
    },
    apart,
  );
}
