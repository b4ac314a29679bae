import { Temporal } from 'temporal-polyfill';
import { at } from '../../../lib/at.ts';
import type { Weekly } from '../tournament.ts';

export const TIME_ZONES = [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC'])];

/** The list has one name for each zone, and this knows the others too: Asia/Kolkata as well as Asia/Calcutta. */
export function isTimeZone(name: string): boolean {
  try {
    return !!clockAt(0, name);
  } catch {
    return false;
  }
}

/** What a zone's clocks show at a time. */
export function clockAt(time: number, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone);
}

/** The first such weekday from a day on. Sunday is 0 or 7. */
export function weekdayFrom(day: Temporal.PlainDate, weekday: number): Temporal.PlainDate {
  return day.add({ days: (weekday + 7 - day.dayOfWeek) % 7 });
}

/** The same weekday and time on a zone's clocks, week after week. */
export function weeklyFrom(time: number, timeZone: string): Weekly {
  const { minute, hour, dayOfWeek } = clockAt(time, timeZone);
  return { cron: `${minute} ${hour} * * ${dayOfWeek % 7}`, timeZone };
}

/** A time that summer time skips becomes the end of the gap. */
export function nextWeekly({ cron, timeZone }: Weekly, after: number): number {
  const fields = cron.split(' ').map(Number);
  const first = weekdayFrom(clockAt(after, timeZone).toPlainDate(), at(fields, 4));
  const timeIn = (weeks: number) => {
    const wanted = first.add({ weeks }).toPlainDateTime({ hour: at(fields, 1), minute: at(fields, 0) });
    const time = wanted.toZonedDateTime(timeZone, { disambiguation: 'earlier' });
    return (wanted.equals(time.toPlainDateTime()) ? time : (time.getTimeZoneTransition('next') ?? time))
      .epochMilliseconds;
  };
  return timeIn(0) > after ? timeIn(0) : timeIn(1);
}
