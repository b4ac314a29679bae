import { channelMention } from 'discord.js';
import { refuse } from '../../match/refusal.ts';
import { callOffOpen } from '../../match/result.ts';
import { type Match, PACES } from '../../store/records.ts';
import { LANGUAGES } from '../../text/catalogue.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import type { ActionArguments } from '../action-ids.ts';
import { MOST_OPTIONS, settingsCard } from '../cards/settings.ts';
import { matchTitle } from '../cards/title.ts';
import { FOR_MAKING_THREADS, missingInChannel, permissionNames } from '../permissions.ts';
import type { Visit } from '../visit.ts';
import { missingHere } from './guards.ts';

type Setting = ActionArguments['setting'][0];

/** Shows the panel, after changing one setting if a control on it was used. */
export async function settings(visit: Visit, setting?: Setting) {
  const { store, interaction, say } = visit;
  if (!interaction.memberPermissions.has('ManageGuild')) return refuse('refusal.notManager');
  const news = setting && change(visit, setting);
  const report = [...(news ? [news] : []), ...checkPermissions(visit)];
  return visit.tell(settingsCard(store.servers.get(interaction.guildId), endableMatches(visit), report, say));
}

function change({ store, services, interaction, say }: Visit, setting: Setting): Phrase | undefined {
  const { guildId } = interaction;
  const values = interaction.isAnySelectMenu() ? interaction.values : [];
  if (setting === 'end') {
    const id = store.matches.openIdsIn(guildId).find((open) => values.includes(String(open)));
    if (id === undefined) return phrase('refusal.over');
    callOffOpen(store, [id], 'moderator');
    services.publisher.publish(id);
    return phrase('settings.ended', { title: matchTitle(store.matches.get(id), say) });
  }
  const server = store.servers.get(guildId);
  const changes = {
    channels: { allowedChannels: values },
    pace: { pace: PACES.find((pace) => values.includes(pace)) ?? server.pace },
    language: { language: LANGUAGES.find((language) => values.includes(language)) ?? null },
    threadsOn: { threads: true },
    threadsOff: { threads: false },
    pingsOn: { pings: true },
    pingsOff: { pings: false },
  };
  store.servers.update(guildId, changes[setting]);
  return undefined;
}

/** The bot's permissions here, and in whichever allowed channel they fall short. */
function checkPermissions(visit: Visit): Phrase[] {
  const { client, guildId, channelId, appPermissions } = visit.interaction;
  const { allowedChannels, threads } = visit.store.servers.get(guildId);
  const elsewhere = allowedChannels.filter((id) => id !== channelId);
  const faults = [
    { id: channelId, missing: missingHere(visit) },
    ...elsewhere.map((id) => ({ id, missing: missingInChannel(client, id) })),
  ]
    .filter(({ missing }) => missing.length > 0)
    .map(({ id, missing }) =>
      phrase('settings.lacks', { channel: channelMention(id), permissions: permissionNames(missing) }),
    );
  const forThreads = FOR_MAKING_THREADS.filter((permission) => threads && !appPermissions.has(permission));
  if (forThreads.length > 0)
    faults.push(phrase('settings.lacksForThreads', { permissions: permissionNames(forThreads) }));
  return faults.length > 0 ? faults : [phrase('settings.permissionsFine')];
}

/** As many as a select holds: this channel's first, and then the oldest. */
function endableMatches({ store, interaction }: Visit): Match[] {
  const isHere = (id: number) => store.boards.get(id).channelId === interaction.channelId;
  const open = store.matches.openIdsIn(interaction.guildId);
  return [...new Set([...open.filter(isHere), ...open])]
    .slice(0, MOST_OPTIONS)
    .map((id) => store.matches.get(id));
}
