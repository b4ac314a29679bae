import { ButtonStyle, ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import { z } from 'zod';
import { button, type Card, type Control, MOST_OPTIONS } from '../../discord/cards/card.ts';
import { selectRow } from '../../discord/cards/controls.ts';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { plainName } from '../../discord/cards/names.ts';
import { confirmCard } from '../../discord/cards/parts.ts';
import { matchTitle } from '../../discord/cards/title.ts';
import type { App, SettingsPage } from '../../discord/feature.ts';
import { type Match, PACES } from '../../match/rules/match.ts';
import type { Server } from '../../match/sql/servers.ts';
import { LANGUAGES, type Say, speak } from '../../text/catalogue.ts';
import type { Phrase } from '../../text/phrase.ts';

const setting = z.enum([
  'channels',
  'pace',
  'language',
  'threadsOn',
  'threadsOff',
  'pingsOn',
  'pingsOff',
  'end',
]);

export type Setting = z.output<typeof setting>;

export const customId = defineCustomIds({
  setting: z.tuple([setting]),
  endMatch: z.tuple([field.ref]),
  settingsPage: z.tuple([field.text, field.text, field.text]),
});

/** The value of the language select that means "as Discord says". */
const SERVER_LANGUAGE = 'server';

export function settingsCard(
  server: Server,
  openMatches: readonly Match[],
  report: readonly Phrase[],
  nextPage: string | undefined,
  say: Say,
): Card {
  const toggle = (setting: 'threads' | 'pings') =>
    button(customId('setting', `${setting}${server[setting] ? 'Off' : 'On'}`), {
      label: say(`settings.${setting}.${server[setting] ? 'on' : 'off'}`),
      style: server[setting] ? ButtonStyle.Success : ButtonStyle.Secondary,
    });
  const paces = PACES.map((value) => ({
    value,
    label: say('settings.pace', { pace: say(`pace.${value}`) }),
    default: value === server.pace,
  }));
  const languages = [SERVER_LANGUAGE, ...LANGUAGES].map((value) => ({
    value,
    label: say('settings.language', {
      language: value === SERVER_LANGUAGE ? say('settings.serverLanguage') : speak(value)('language.name'),
    }),
    default: value === (server.language ?? SERVER_LANGUAGE),
  }));
  const endable = openMatches.map((match) => ({
    value: String(match.id),
    label: matchTitle(match, say, plainName),
    description: say('settings.matchState', { state: match.state, turn: match.turn }),
  }));

  return {
    lines: [say('settings.title'), ...report.map((line) => say(line))],
    rows: [
      [channelSelect(server, say)],
      selectRow(customId('setting', 'pace'), paces),
      selectRow(customId('setting', 'language'), languages),
      [
        toggle('threads'),
        toggle('pings'),
        ...(nextPage
          ? [button(customId('settingsPage', nextPage, '', ''), { label: say('settings.more') })]
          : []),
      ],
      selectRow(customId('setting', 'end'), endable, say('settings.end')),
    ],
  };
}

export function confirmEndCard(match: Match, forfeits: boolean, say: Say): Card {
  const question = say(forfeits ? 'settings.forfeitQuestion' : 'settings.endQuestion', {
    title: matchTitle(match, say),
  });
  const back = button(customId('settingsPage', '', '', ''), { label: say('button.back') });
  return confirmCard(question, customId('endMatch', match), say('button.endMatch'), back);
}

function channelSelect({ allowedChannels }: Server, say: Say): Control {
  return {
    type: ComponentType.ChannelSelect,
    custom_id: customId('setting', 'channels'),
    placeholder: say('settings.channels'),
    // Not media channels, which Discord's schema for this select does not list.
    channel_types: [
      ChannelType.GuildText,
      ChannelType.GuildAnnouncement,
      ChannelType.GuildVoice,
      ChannelType.GuildStageVoice,
      ChannelType.GuildForum,
    ],
    min_values: 0,
    required: false,
    max_values: MOST_OPTIONS,
    default_values: allowedChannels.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel })),
  };
}

/** The pages after the first, by name, from every feature. */
export function pagesOf({ features }: App): Map<string, SettingsPage> {
  return new Map(features.flatMap(({ settingsPages = {} }) => Object.entries(settingsPages)));
}
