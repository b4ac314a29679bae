import { speakTo } from '../../../discord/cards/language.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { plainName } from '../../../discord/cards/names.ts';
import { matchTitle } from '../../../discord/cards/title.ts';
import type { Suggest } from '../../../discord/command.ts';
import { matchesMeant, preferringDue } from '../../../discord/command-target.ts';
import { completions } from '../../../games/typing/completions.ts';
import { playerOf } from '../../../match/rules/players.ts';
import { speak } from '../../../text/catalogue.ts';

/** Between a suggested order and its gloss. A suggestion that has been edited arrives with both. */
export const GLOSS = ' · ';

const RECENT_MATCHES = 50;

export const suggestOrders: Suggest = (interaction, { store, focuses, seenTurns }) => {
  const { locale, options } = interaction;
  const [seated] = preferringDue(matchesMeant(store, focuses.originOf(interaction)).matches);
  if (!seated) return [];
  const { match, game, view, player } = seated;
  seenTurns.noteDraft(match, interaction.user.id);
  const say = speak(locale, marksOf(match));
  const isDeadly = (order: string) => game.isDeadly(view, player.seat, order);
  return completions(game, view, player.seat, options.getFocused()).map((order) => ({
    name: `${say(game.spellOrder(order))}${GLOSS}${isDeadly(order) ? '☠️ ' : ''}${say(game.describeOrder(view, player.seat, order))}`,
    value: order,
  }));
};

export const suggestPastMatches: Suggest = (interaction, { store }) => {
  const { guildId, user, options } = interaction;
  const say = speakTo(interaction);
  const typed = options.getFocused().trim().toLowerCase();
  return store.history
    .recentIds(guildId, user.id, RECENT_MATCHES)
    .map((id) => {
      const match = store.matches.get(id);
      const verdict = playerOf(match, user.id)?.verdict ?? 'void';
      return {
        name: say('typed.pastMatch', { verdict, title: matchTitle(match, say, plainName) }),
        value: String(id),
      };
    })
    .filter(({ name }) => name.toLowerCase().includes(typed));
};
