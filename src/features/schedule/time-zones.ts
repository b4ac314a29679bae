import { Temporal } from 'temporal-polyfill';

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
