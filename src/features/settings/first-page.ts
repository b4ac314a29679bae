import { channelMention } from 'discord.js';
import { type Card, MOST_OPTIONS } from '../../discord/cards/card.ts';
import { matchTitle } from '../../discord/cards/title.ts';
import {
  FOR_MAKING_THREADS,
  missingInChannel,
  permissionNames,
  takesThreads,
  whyForbidden,
} from '../../discord/channels/permissions.ts';
import type { ServerContext } from '../../discord/context.ts';
import { canSee } from '../../discord/handlers/access.ts';
import { forManagers, pickedValues, whyForbiddenHere } from '../../discord/handlers/guards.ts';
import { openBoardsIn } from '../../match/boards.ts';
import { startOnMessages } from '../../match/jobs/server-messages.ts';
import { type Match, PACES } from '../../match/rules/match.ts';
import { LANGUAGES } from '../../text/catalogue.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import { isRefusal } from '../../text/refusal.ts';
import type { Setting } from './cards.ts';
import { confirmEndCard, pagesOf, settingsCard } from './cards.ts';
import { endForServer, forfeiterOf } from './end-match.ts';

/** Shows the first page, after changing one setting if a control on it was used. */
export const showSettings = forManagers<[setting?: Setting]>((context, setting) => {
  if (setting === 'end') return askToEnd(context);
  if (setting) change(context, setting);
  return showPanel(context);
});

function showPanel(context: ServerContext, news?: Phrase) {
  const { store, interaction, say } = context;
  const report = [...(news ? [news] : []), ...checkPermissions(context)];
  const [nextPage] = pagesOf(context).keys();
  return context.tell(
    settingsCard(store.servers.get(interaction.guildId), endableMatches(context), report, nextPage, say),
  );
}

function isEndable({ store, interaction }: ServerContext, matchId: number): boolean {
  return store.matches.openIdsIn(interaction.guildId).includes(matchId);
}

function otherQuestion(context: ServerContext, match: Match): Card | undefined {
  return context.features.map((feature) => feature.endQuestion?.(context, match)).find(Boolean);
}

function askToEnd(context: ServerContext) {
  const { store, interaction, person, say } = context;
  const matchId = Number(pickedValues(context)[0]);
  const match = isEndable(context, matchId) && store.matches.find(matchId);
  if (!match) return showPanel(context, phrase('refusal.over'));
  const forfeits = !!forfeiterOf(match, interaction.guildId, person.id);
  return context.tell(otherQuestion(context, match) ?? confirmEndCard(match, forfeits, say));
}

export function endMatch(context: ServerContext, match: Match) {
  if (!isEndable(context, match.id)) return showPanel(context, phrase('refusal.over'));
  const question = otherQuestion(context, match);
  if (question) return context.tell(question);
  const { store, interaction, person, say } = context;
  const ended = endForServer(store, match.id, interaction.guildId, person.id);
  if (isRefusal(ended)) return showPanel(context, ended.refusal);
  const news = ended.callOffReason ? 'settings.ended' : 'settings.forfeited';
  return showPanel(context, phrase(news, { title: matchTitle(match, say) }));
}

function change(context: ServerContext, setting: Exclude<Setting, 'end'>): void {
  const { store } = context;
  const { guildId } = context.interaction;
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
  store.transaction(() => {
    store.servers.update(guildId, changes[setting]);
    if (setting === 'language') startOnMessages(store, 'redraw', guildId);
  });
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
  const boards = openBoardsIn(store, interaction.guildId).filter((board) => canSee(context, board));
  const here = boards.filter(({ channelId }) => channelId === interaction.channelId);
  const ids = new Set([...here, ...boards].map(({ subjectId }) => subjectId));
  return store.matches.findAll([...ids].slice(0, MOST_OPTIONS));
}
