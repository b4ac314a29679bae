import { ApplicationCommandOptionType } from 'discord.js';
import { speakTo } from '../../discord/cards/language.ts';
import type { Suggest } from '../../discord/command.ts';
import { flagOption, textOption } from '../../discord/command.ts';
import type { ServerContext } from '../../discord/context.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { readStartTime } from './start-time.ts';
import { timeZoneTable } from './store.ts';
import { type Weekly, weeklyFrom } from './weekly.ts';

const LONGEST_TITLE = 50;

/** Free text with no suggestions. */
const titleOption: ReturnType<typeof textOption> = {
  define: (labels) => ({ ...labels, type: ApplicationCommandOptionType.String, max_length: LONGEST_TITLE }),
  read: (given, name) => given.getString(name) ?? '',
};

/** A command that has these also needs `suggestStarts`. */
export const scheduleOptions = {
  starts: textOption(100, 'optional'),
  repeat: flagOption,
  title: titleOption,
};

export interface ScheduleWishes {
  readonly starts: string;
  readonly repeat: boolean;
  readonly title: string;
}

export interface Schedule {
  readonly startsAt: number | null;
  readonly weekly: Weekly | null;
  /** As it was typed, on one line. Show it with `escapedName`, or `plainName` where Discord reads no markup. */
  readonly title: string | null;
}

export function checkOrganiser({ interaction }: ServerContext): Refusal | undefined {
  return interaction.memberPermissions.any(['ManageGuild', 'ManageEvents'])
    ? undefined
    : refuse('tournament.refusal.notOrganiser');
}

/** Only an organiser may give any of these options. */
export function readSchedule(context: ServerContext, wishes: ScheduleWishes): Schedule | Refusal {
  const starts = wishes.starts.trim();
  const title = wishes.title.replace(/\s+/g, ' ').trim();
  const refusal = (starts || title || wishes.repeat) && checkOrganiser(context);
  if (refusal) return refusal;
  const { timeZone } = timeZoneTable(context.store).of(context.interaction.guildId);
  const start = starts ? readStartTime(starts, timeZone, Date.now()) : undefined;
  if (start && isRefusal(start)) return start;
  if (wishes.repeat && !start) return refuse('tournament.refusal.repeatNeedsStart');
  return {
    startsAt: start?.time ?? null,
    weekly: wishes.repeat && start ? weeklyFrom(start.time, start.timeZone) : null,
    title: title || null,
  };
}

const EXAMPLE_STARTS = ['time.example.soon', 'time.example.tomorrow', 'time.example.weekday'] as const;

/** Shows how a time is being read, while it is typed. */
export const suggestStarts: Suggest = (interaction, { store }) => {
  const { guildId, locale, options } = interaction;
  const say = speakTo(interaction);
  const { timeZone } = timeZoneTable(store).of(guildId);
  const typed = options.getFocused().trim();
  return (typed ? [typed] : EXAMPLE_STARTS.map((example) => say(example))).flatMap((value) => {
    const start = readStartTime(value, timeZone, Date.now());
    if (isRefusal(start)) return [];
    const written = new Date(start.time).toLocaleString(locale, {
      timeZone,
      dateStyle: 'full',
      timeStyle: 'short',
    });
    return { name: `${written} (${timeZone})`, value };
  });
};
