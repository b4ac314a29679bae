import { channelMention } from 'discord.js';
import { canSee } from '../../discord/access.ts';
import { MOST_OPTIONS } from '../../discord/cards/card.ts';
import { matchTitle } from '../../discord/cards/title.ts';
import type { ServerContext } from '../../discord/context.ts';
import {
  FOR_MAKING_THREADS,
  missingInChannel,
  permissionNames,
  takesThreads,
  whyForbidden,
} from '../../discord/delivery/permissions.ts';
import { forManagers, pickedValues, whyForbiddenHere } from '../../discord/guards.ts';
import { type Match, PACES } from '../../match/rules/match.ts';
import { LANGUAGES } from '../../text/catalogue.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import { isRefusal } from '../../text/refusal.ts';
import { rulingQuestion } from '../tournament/organising.ts';
import { confirmEndCard, settingsCard } from './cards.ts';
import { endForServer, forfeiterOf } from './end-match.ts';

type Setting = ActionArguments['setting'][0];

/** Shows the first page, after changing one setting if a control on it was used. */
export const settings = forManagers<[setting?: Setting]>((context, setting) => {
  if (setting === 'end') return askToEnd(context);
  if (setting) change(context, setting);
  return showPanel(context);
});

function showPanel(context: ServerContext, news?: Phrase) {
  const { store, interaction, say } = context;
  const report = [...(news ? [news] : []), ...checkPermissions(context)];
  return context.tell(
    settingsCard(store.servers.get(interaction.guildId), endableMatches(context), report, say),
  );
}

function isEndable({ store, interaction }: ServerContext, matchId: number): boolean {
  return store.matches.openIdsIn(interaction.guildId).includes(matchId);
}

function askToEnd(context: ServerContext) {
  const matchId = Number(pickedValues(context)[0]);
  if (!isEndable(context, matchId)) return showPanel(context, phrase('refusal.over'));
  const ruling = rulingQuestion(context, matchId);
  if (ruling) return context.tell(ruling);
  const { store, interaction, person, say } = context;
  const match = store.matches.get(matchId);
  return context.tell(confirmEndCard(match, !!forfeiterOf(match, interaction.guildId, person.id), say));
}

export function endMatch(context: ServerContext, match: Match) {
  if (!isEndable(context, match.id)) return showPanel(context, phrase('refusal.over'));
  const ruling = rulingQuestion(context, match.id);
  if (ruling) return context.tell(ruling);
  const { store, interaction, person, say } = context;
  const ended = endForServer(store, match.id, interaction.guildId, person.id);
  if (isRefusal(ended)) return showPanel(context, ended.refusal);
  const news = ended.callOffReason ? 'settings.ended' : 'settings.forfeited';
  return showPanel(context, phrase(news, { title: matchTitle(match, say) }));
}

function change(context: ServerContext, setting: Exclude<Setting, 'end'>): void {
  const {
    store,
    interaction: { guildId },
  } = context;
  const values = pickedValues(context);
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
  if (setting === 'language')
    for (const { id } of store.messages.activeIn(guildId)) store.messages.reviseOne(id, 'picture');
}

/** The bot's permissions here, and in whichever allowed channel they fall short. */
function checkPermissions(context: ServerContext): Phrase[] {
  const { client, guildId, channel, channelId, appPermissions } = context.interaction;
  const { allowedChannels, threads } = context.store.servers.get(guildId);
  const whyNotIn = (id: string) =>
    missingInChannel(client, id) ? whyForbidden(client, id) : phrase('blocked.unknownChannel');
  const faults = [...new Set([channelId, ...allowedChannels])].flatMap((id) => {
    const cause = id === channelId ? whyForbiddenHere(context) : whyNotIn(id);
    return cause ? phrase('settings.blocked', { channel: channelMention(id), cause }) : [];
  });
  const wantsThreads = threads && takesThreads(channel?.type);
  const forThreads = FOR_MAKING_THREADS.filter(
    (permission) => wantsThreads && !appPermissions.has(permission),
  );
  if (forThreads.length > 0)
    faults.push(phrase('settings.lacksForThreads', { permissions: permissionNames(forThreads) }));
  return faults.length > 0 ? faults : [phrase('settings.permissionsFine')];
}

/** As many as a select holds: this channel's first, and then the oldest. */
function endableMatches(context: ServerContext): Match[] {
  const { store, interaction } = context;
  const boards = store.messages.openIn(interaction.guildId).filter((board) => canSee(context, board));
  const here = boards.filter(({ channelId }) => channelId === interaction.channelId);
  return [...new Set([...here, ...boards].map(({ subjectId }) => subjectId))]
    .slice(0, MOST_OPTIONS)
    .map((id) => store.matches.get(id));
}
