import { inMatchMeant } from '../src/discord/actions/typed.ts';
import { defineCommand, textOption } from '../src/discord/command.ts';
import { readWords } from '../src/games/typing.ts';
import { matchesMeant, preferringDue } from '../src/match/finder.ts';
import { marksOf } from '../src/match/players.ts';
import { refuse } from '../src/match/refusal.ts';
import { speak } from '../src/text/catalogue.ts';

/** Between a suggested order and its gloss. A suggestion that has been edited arrives with both. */
const GLOSS = ' · ';

/** Room to spare in a button's id, which must carry the order if we have to ask which match is meant. */
const LONGEST_ORDER = 60;

export default defineCommand({
  name: 'move',
  options: { order: textOption(100, 'required') },

  async run(visit, { order }) {
    const input = readWords(order.split(GLOSS)[0] ?? '').join(' ');
    if (input.length > LONGEST_ORDER) return refuse('refusal.orderTooLong');
    return inMatchMeant(
      visit,
      ({ id, turn }) => ({ name: 'order', values: [id, turn, input] }),
      preferringDue,
    );
  },

  /** The legal orders that begin as typed: the very one first, then the safe ones. */
  suggest({ guildId, channelId, user, locale, options }, store) {
    const [seated] = preferringDue(matchesMeant(store, guildId, channelId, user.id));
    if (!seated) return [];
    const { match, game, view, player } = seated;
    const say = speak(locale, marksOf(match));
    const typed = options.getFocused();
    const read = game.readOrder(view, player.seat, typed);
    const beginnings = [typed.trim().toLowerCase(), readWords(typed).join(' ')];
    const begun = game
      .legalOrders(view, player.seat)
      .filter((order) => beginnings.some((text) => order.startsWith(text)));
    const isDeadly = (order: string) => game.isDeadly(view, player.seat, order);

    const orders = [
      ...('order' in read ? [read.order] : []),
      ...begun.toSorted((a, b) => +isDeadly(a) - +isDeadly(b)),
    ];
    return [...new Set(orders)].map((order) => ({
      name: `${order}${GLOSS}${isDeadly(order) ? '☠️ ' : ''}${say(game.describeOrder(view, player.seat, order))}`,
      value: order,
    }));
  },
});
