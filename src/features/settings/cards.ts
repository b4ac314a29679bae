import {
  type APISelectMenuOption,
  ButtonStyle,
  ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
} from 'discord.js';
import {
  button,
  type Card,
  type Control,
  clip,
  LONGEST_LABEL,
  MOST_OPTIONS,
} from '../../discord/cards/card.ts';
import { plainName } from '../../discord/cards/names.ts';
import { matchTitle } from '../../discord/cards/title.ts';
import type { App, SettingsPage } from '../../discord/feature.ts';
import { type Match, PACES } from '../../match/rules/match.ts';
import type { Server } from '../../match/sql/servers.ts';
import { LANGUAGES, type Say, speak } from '../../text/catalogue.ts';
import type { Phrase } from '../../text/phrase.ts';
import { customId } from './ids.ts';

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
    label: clip(matchTitle(match, say, plainName), LONGEST_LABEL),
    description: say('settings.matchState', { state: match.state, turn: match.turn }),
  }));

  return {
    lines: [say('settings.title'), ...report.map((line) => say(line))],
    rows: [
      [channelSelect(server, say)],
      [select('pace', paces)],
      [select('language', languages)],
      [
        toggle('threads'),
        toggle('pings'),
        ...(nextPage
          ? [button(customId('settingsPage', nextPage, '', ''), { label: say('settings.more') })]
          : []),
      ],
      endable.length > 0 ? [select('end', endable, say('settings.end'))] : [],
    ],
  };
}

export function confirmEndCard(match: Match, forfeits: boolean, say: Say): Card {
  return {
    lines: [
      say(forfeits ? 'settings.forfeitQuestion' : 'settings.endQuestion', { title: matchTitle(match, say) }),
    ],
    rows: [
      [
        button(customId('endMatch', match), { label: say('button.endMatch'), style: ButtonStyle.Danger }),
        button(customId('settingsPage', '', '', ''), { label: say('button.back') }),
      ],
    ],
  };
}

function select(
  setting: 'pace' | 'language' | 'end',
  options: APISelectMenuOption[],
  placeholder?: string,
): Control {
  return { type: ComponentType.StringSelect, custom_id: customId('setting', setting), options, placeholder };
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
