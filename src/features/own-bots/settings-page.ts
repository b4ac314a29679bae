import { button, MOST_OPTIONS } from '../../discord/cards/card.ts';
import { pageButtons, selectRow } from '../../discord/cards/controls.ts';
import { escapedName } from '../../discord/cards/names.ts';
import { confirmCard } from '../../discord/cards/parts.ts';
import type { ServerContext } from '../../discord/context.ts';
import type { ControlId, SettingsPage } from '../../discord/feature.ts';
import { phrase } from '../../text/phrase.ts';
import { refuse } from '../../text/refusal.ts';
import { botLabel, ownedName } from './cards/parts.ts';
import { eraseBot } from './owner.ts';
import { botTable } from './store/bots.ts';

/** Newest first, which is where a bad name is likeliest to be. */
function pickCard({ store, interaction, say }: ServerContext, idOf: ControlId, wanted = 0) {
  const bots = botTable(store)
    .inServer(interaction.guildId)
    .sort((a, b) => b.uploadedAt - a.uploadedAt);
  const pages = Math.ceil(bots.length / MOST_OPTIONS);
  const page = wanted < pages ? wanted : 0;
  const options = bots
    .slice(page * MOST_OPTIONS, (page + 1) * MOST_OPTIONS)
    .map((bot) => ({ label: botLabel(bot), value: String(bot.id) }));
  return {
    lines: [say('ownBots.settings.about', { count: bots.length })],
    rows: [
      selectRow(idOf('pick'), options, say('ownBots.settings.pick')),
      pageButtons(page, pages, (to) => idOf('page', String(to))),
    ],
  };
}

export const botsPage: SettingsPage = {
  title: 'ownBots.settings.title',
  show: pickCard,

  change(context, control, [value], idOf) {
    const { store, interaction, say } = context;
    const back = button(idOf(''), { label: say('button.back') });
    if (control === 'page') {
      const { lines, rows } = pickCard(context, idOf, Number(value));
      return { card: { lines, rows: [...rows, [back]] } };
    }
    const bot = botTable(store).find(Number(value));
    if (bot?.serverId !== interaction.guildId) return refuse('ownBots.gone');
    if (control === 'remove') {
      eraseBot(store, bot);
      return { news: phrase('ownBots.deleted', { name: escapedName(bot.name) }) };
    }
    const question = say('ownBots.settings.question', { bot: ownedName(bot, say) });
    return { card: confirmCard(question, idOf('remove', value), say('ownBots.settings.remove'), back) };
  },
};
