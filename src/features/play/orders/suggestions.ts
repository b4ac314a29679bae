import { marksOf } from '../../../discord/cards/marks.ts';
import type { Suggest } from '../../../discord/command.ts';
import { matchesMeant, preferringDue } from '../../../discord/command-target.ts';
import { completions } from '../../../games/typing/completions.ts';
import { speak } from '../../../text/catalogue.ts';
import { seenTurns } from '../seen-turns.ts';

/** Between a suggested order and its gloss. A suggestion that has been edited arrives with both. */
export const GLOSS = ' · ';

export const suggestOrders: Suggest = (interaction, services) => {
  const { store, focuses } = services;
  const { locale, options } = interaction;
  const [seated] = preferringDue(matchesMeant(store, focuses.originOf(interaction)).matches);
  if (!seated) return [];
  const { match, player } = seated;
  const { rules, view } = match;
  seenTurns(services).noteDraft(match, interaction.user.id);
  const say = speak(locale, marksOf(match));
  const isDeadly = (order: string) => rules.isDeadly(view, player.seat, order);
  return completions(rules, view, player.seat, options.getFocused()).map((order) => ({
    name: `${say(rules.spellOrder(order))}${GLOSS}${isDeadly(order) ? '☠️ ' : ''}${say(rules.describeOrder(view, player.seat, order))}`,
    value: order,
  }));
};
