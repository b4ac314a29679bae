import { ComponentType, userMention } from 'discord.js';
import { button, MOST_OPTIONS } from '../../discord/cards/card.ts';
import { selectRow } from '../../discord/cards/controls.ts';
import { plainName } from '../../discord/cards/names.ts';
import { confirmCard } from '../../discord/cards/parts.ts';
import { matchNumber, matchTitle } from '../../discord/cards/title.ts';
import type { ServerContext } from '../../discord/context.ts';
import type { ControlId, SettingsAnswer, SettingsPage } from '../../discord/feature.ts';
import { mayView } from '../../discord/handlers/access.ts';
import { dateOf } from '../../lib/durations.ts';
import type { Match } from '../../match/rules/match.ts';
import { playerOf } from '../../match/rules/players.ts';
import { submit } from '../../match/submit.ts';
import { phrase } from '../../text/phrase.ts';
import { refuse } from '../../text/refusal.ts';
import { exclusionTable, resultTable } from '../ratings/index.ts';

const MOST_NAMED = 40;

/** Takes people off a server's leaderboards and puts them back, and voids matches. */
export const leaderboardsPage: SettingsPage = {
  title: 'moderate.title',

  show({ store, interaction, say }, idOf) {
    const removed = exclusionTable(store).removedIds(interaction.guildId);
    const people = removed.slice(0, MOST_NAMED).map(userMention);
    return {
      lines: [say('moderate.about'), say('moderate.removed', { people, count: removed.length })],
      rows: (['takeOff', 'putBack', 'whose'] as const).map((control) => [
        { type: ComponentType.UserSelect, custom_id: idOf(control), placeholder: say(`moderate.${control}`) },
      ]),
    };
  },

  change(context, control, [value = ''], idOf) {
    const { store, interaction, say } = context;
    const { guildId } = interaction;
    if (control === 'takeOff' || control === 'putBack') {
      store.transaction(() => {
        store.servers.add(guildId);
        exclusionTable(store).set(guildId, value, control === 'takeOff' ? 'manager' : null);
      });
      return { news: phrase(`moderate.${control}.done`, { person: userMention(value) }) };
    }
    if (control === 'whose') return askWhichMatch(context, value, idOf);

    const match = store.matches.find(Number(value));
    if (!match || !isVoidable(match, guildId)) return refuse('moderate.notVoidable');
    // Giving up one's own win takes nothing from anyone.
    if ((playerOf(match, context.person.id)?.verdict ?? 'won') !== 'won') return refuse('refusal.ownMatch');
    const title = mayView(context, match) ? matchTitle(match, say) : matchNumber(match, say);
    if (control === 'void') {
      submit(store, match.id, { kind: 'void' });
      return { news: phrase('moderate.voided', { title }) };
    }
    const back = button(idOf(''), { label: say('button.back') });
    return {
      card: confirmCard(
        say('moderate.voidQuestion', { title }),
        idOf('void', value),
        say('moderate.void'),
        back,
      ),
    };
  },
};

/** A match on the world's ladder is no one server's to void. */
function isVoidable({ ladderId, state, rated }: Match, serverId: string): boolean {
  return ladderId === serverId && state === 'finished' && rated;
}

/** Only rated matches are offered, so voiding some brings older ones into the list. */
function askWhichMatch(context: ServerContext, userId: string, idOf: ControlId): SettingsAnswer {
  const { store, interaction, say } = context;
  const person = userMention(userId);
  const ids = resultTable(store).lastMatchIds(interaction.guildId, userId, MOST_OPTIONS);
  const options = store.matches.findAll(ids).map((match) => {
    const verdict = playerOf(match, userId)?.verdict ?? 'drawn';
    return {
      value: String(match.id),
      label: mayView(context, match)
        ? say('typed.pastMatch', { verdict, title: matchTitle(match, say, plainName) })
        : matchNumber(match, say),
      description: dateOf(match.endedAt ?? 0),
    };
  });
  if (options.length === 0) return { news: phrase('moderate.noMatches', { person }) };
  return {
    card: {
      lines: [say('moderate.whichMatch', { person })],
      rows: [selectRow(idOf('which'), options), [button(idOf(''), { label: say('button.back') })]],
    },
  };
}
