import { ButtonStyle } from 'discord.js';
import { button } from '../../../discord/cards/card.ts';
import type { InteractionContext } from '../../../discord/context.ts';
import { slowAnswer } from '../../../discord/handlers/slow-answer.ts';
import { questionFor, type Think } from '../../../match/rules/bots.ts';
import type { Match } from '../../../match/rules/match.ts';
import { isCompulsory, isSolo, type Seated, seatedIn } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import { submit } from '../../../match/submit.ts';
import { isRefusal, type Refusal, refuse } from '../../../text/refusal.ts';
import { customId } from '../cards/ids.ts';

/** The person's seat, if they may have a hint in it. */
export function seatForHint(match: Match, userId: string): Seated | Refusal {
  if (match.isPractice) return refuse('refusal.notInPuzzle');
  const seated = seatedIn(match, userId);
  if (isRefusal(seated) || isSolo(match)) return seated;
  return refuse(isCompulsory(match) ? 'refusal.hintInTournament' : 'refusal.hintAgainstPeople');
}

/**
 * What Expert would play, and why. From then on a win in the match is unrated, but a loss still counts.
 * A hint that fails, or comes after its turn, costs nothing.
 */
export async function adviceFor(store: Store, think: Think, { match, player: { seat } }: Seated) {
  const order = await think(questionFor(match, seat, 'expert'));
  const hinted = submit(store, match.id, { kind: 'hint', turn: match.turn });
  return isRefusal(hinted) ? hinted : { order, reason: match.rules.explainOrder(match.view, seat, order) };
}

/** Says first what a hint costs, unless that has been paid already. */
export async function hint(context: InteractionContext, match: Match) {
  const { person, say } = context;
  if (match.hinted || !match.rated) return takeHint(context, match);
  const seated = seatForHint(match, person.id);
  if (isRefusal(seated)) return seated;
  return context.note({
    lines: [say('hint.warning')],
    rows: [
      [button(customId('takeHint', match), { label: say('button.takeHint'), style: ButtonStyle.Primary })],
    ],
  });
}

export async function takeHint(context: InteractionContext, match: Match) {
  const { store, services, person, say } = context;
  const seated = seatForHint(match, person.id);
  if (isRefusal(seated)) return seated;
  // Not in place of the tapped note, which any other note would delete while Expert thinks.
  const apart = { inPlace: false };
  const advice = await slowAnswer(context, () => adviceFor(store, services.think, seated), apart);
  if (isRefusal(advice)) return advice;
  const { order, reason } = advice;
  const described = match.rules.describeOrder(match.view, seated.player.seat, order);
  return context.note(
    {
      lines: [say('hint.advice', { order: described, typed: match.rules.spellOrder(order), reason })],
      rows: [[button(customId('confirm', match, match.turn, order), { label: say('button.playIt') })]],
    },
    apart,
  );
}
