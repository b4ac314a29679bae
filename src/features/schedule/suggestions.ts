import { speakTo } from '../../discord/cards/language.ts';
import type { Suggest } from '../../discord/command.ts';
import { isRefusal } from '../../text/refusal.ts';
import { readStartTime } from './start-time.ts';
import { timeZoneTable } from './store.ts';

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
