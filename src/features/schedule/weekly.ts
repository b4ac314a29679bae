import { z } from 'zod';
import { at } from '../../lib/at.ts';
import { clockAt, weekdayFrom } from './time-zones.ts';

/** A time of the week on the clocks of one zone. */
export const WEEKLY = z.object({ cron: z.string(), timeZone: z.string() });
export type Weekly = z.output<typeof WEEKLY>;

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
