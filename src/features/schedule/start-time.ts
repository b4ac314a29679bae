import type { Temporal } from 'temporal-polyfill';
import { DAY, MINUTE, SECOND } from '../../lib/durations.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { clockAt, isTimeZone, weekdayFrom } from './time-zones.ts';
import { partsOf, respell, type TimeParts } from './typed-time.ts';

export interface StartTime {
  readonly time: number;
  /** The one that the text names, or else the server's. */
  readonly timeZone: string;
}

const FURTHEST = 100 * 365 * DAY;

/** In days. A date that has passed is next year's, but beyond this it is more likely a mistake. */
const FURTHEST_WITHOUT_YEAR = 270;

const DISCORD_TIMESTAMP = /^<t:(\d+)(:\w)?>$/;

/** 01/02/2027 is in January or in February, depending on who wrote it. */
const DAY_OR_MONTH_FIRST = /(?<![\d/.:-])(0?[1-9]|1[0-2])(?:[/]|[.-](?=\d\d?[.-]\d))(0?[1-9]|1[0-2])(?!\d)/;

const MIDNIGHT_OF_A_DAY =
  /(?<!^|^at )(midnight|\b12(:00)? ?a\.?m)|(midnight|\b12(:00)? ?am\b).|minuit|(上午|早上|凌晨)(12|十二)/i;

/** Abbreviations that several zones share. */
const SHARED_ZONE = /\b(CST|IST|AST)\b/i;

/** Letters that stand for a region's clocks, which change with the seasons. */
const REGIONS = Object.entries({
  'America/New_York': /^E[SD]?T$/i,
  'America/Chicago': /^CD?T$/i,
  'America/Denver': /^M[SD]?T$/i,
  'America/Los_Angeles': /^P[SD]?T$/i,
  'Europe/London': /^BST$/i,
  'Europe/Paris': /^CES?T$/i,
  'Europe/Athens': /^EES?T$/i,
  'Australia/Sydney': /^AE[SD]T$/i,
  'Pacific/Auckland': /^NZ[SD]T$/i,
});
const OF_ANY_SEASON = /^(.|CE|EE)T$/i;

/** Words that name a week, and how many weeks off that is. The parsers' weeks begin on Sunday, and ours on Monday. */
const WEEKS = [
  [/\bnext week\b|(la )?semaine prochaine|下[个個]?(?=[周週星礼禮])/i, 1],
  [/\bthis week\b|cette semaine|[这這本今][个個]?(?=[周週星礼禮])/i, 0],
] as const;

const LAST_WEEKDAY = /\b(last|past|dernier)\b|上[个個]?[周週星礼禮]/i;
const NO_SINGLE_DAY = /week-?end|weekday/i;

/** A night belongs to the day before it, up to this hour. */
const DAWN = 5;
const AT_NIGHT = /night|soir|nuit|[晚夜]/i;
const IN_THE_AFTERNOON = /1[3-6][:点點]|[1-4](:\d\d)? ?p/i;

/** Reads a time as people type it, in any of our languages. Unless it names a zone, it is in `serverZone`. */
export function readStartTime(typed: string, serverZone: string, now: number): StartTime | Refusal {
  const read = readTime(respell(typed), serverZone, now);
  if (isRefusal(read)) return read;
  if (read.time <= now) return refuse('time.past');
  return read.time <= now + FURTHEST ? read : refuse('time.tooFar');
}

function readTime(text: string, serverZone: string, now: number): StartTime | Refusal {
  const seconds = DISCORD_TIMESTAMP.exec(text)?.[1];
  if (seconds) return { time: Number(seconds) * SECOND, timeZone: serverZone };
  const [, day, month] = DAY_OR_MONTH_FIRST.exec(text) ?? [];
  if (day && Number(day) !== Number(month)) return refuse('time.dayOrMonth');
  if (SHARED_ZONE.test(text)) return refuse('time.sharedZone');

  const lastWord = text.slice(text.lastIndexOf(' ') + 1);
  const name = lastWord.replace(/[()]/g, '');
  const region = REGIONS.find(([, letters]) => letters.test(name))?.[0];
  const offset = offsetNamed(name, now);
  const namedZone = region ?? offset ?? (name.includes('/') && isTimeZone(name) ? name : undefined);
  const rest = namedZone ? text.slice(0, -lastWord.length).trim() : text;
  const read = timeOf(rest, clockAt(now, namedZone ?? serverZone));
  // EST in July is Panama's time, or a slip for New York's.
  const isSeasonal = region && !OF_ANY_SEASON.test(name);
  return !isRefusal(read) && isSeasonal && clockAt(read.time, region).offset !== offset
    ? refuse('time.sharedZone')
    : read;
}

/** That of a word such as UTC+2 or JST. */
function offsetNamed(word: string, now: number): string | undefined {
  const parts = partsOf(`12:00 ${word}`, clockAt(now, 'UTC').toPlainDate());
  return parts && parts.said('day') === undefined ? offsetOf(parts) : undefined;
}

function offsetOf({ said }: TimeParts): string | undefined {
  const minutes = said('timezoneOffset');
  if (minutes === undefined) return undefined;
  if (minutes === 0) return 'UTC';
  return (minutes < 0 ? '-' : '+') + new Date(Math.abs(minutes) * MINUTE).toISOString().slice(11, 16);
}

function timeOf(text: string, now: Temporal.ZonedDateTime): StartTime | Refusal {
  if (MIDNIGHT_OF_A_DAY.test(text)) return refuse('time.midnight');
  const today = now.toPlainDate();
  const [weekWords, weeks] = WEEKS.find(([words]) => words.test(text)) ?? [];
  const parts = partsOf(weekWords ? text.replace(weekWords, '').replace(/ +/g, ' ') : text, today);
  if (!parts || NO_SINGLE_DAY.test(text)) return refuse('time.unreadable');
  const { reading, said } = parts;
  if (parts.isFromNow) {
    const largestUnit = said('hour') === undefined ? 'days' : 'hours';
    const wait = today.toPlainDateTime('12:00').until(reading, { largestUnit });
    return { time: now.add(wait).epochMilliseconds, timeZone: now.timeZoneId };
  }

  const days = daysOf(text, parts, today, weeks);
  if (isRefusal(days)) return days;
  if (said('hour') === undefined) return refuse('time.noHour');
  const { hour, minute } = reading;
  const isAtNight = AT_NIGHT.test(text.replace(/midnight/i, '')) && !IN_THE_AFTERNOON.test(text);
  const saysWhichHalf = isAtNight || said('meridiem') !== undefined || /\d\d:\d\d|morning|matin/i.test(text);
  if (hour >= 1 && hour <= 11 && !saysWhichHalf) {
    const padded = (count: number) => String(count).padStart(2, '0');
    const [early, late] = [`${padded(hour)}:${padded(minute)}`, `${hour + 12}:${padded(minute)}`];
    return refuse('time.morningOrEvening', { hour, early, late });
  }
  const hours = isAtNight ? (hour % 12) + (hour % 12 < DAWN ? 24 : 12) : hour;
  // In the small hours, "tonight" is this night or the next.
  if (hours >= 24 && now.hour < DAWN && days[0]?.equals(today)) return refuse('time.whichDay');

  const timeZone = offsetOf(parts) ?? now.timeZoneId;
  for (const day of days) {
    const wanted = day.toPlainDateTime({ minute }).add({ hours });
    const first = wanted.toZonedDateTime(timeZone, { disambiguation: 'earlier' });
    const last = wanted.toZonedDateTime(timeZone, { disambiguation: 'later' });
    if (last.epochMilliseconds <= now.epochMilliseconds) continue;
    if (first.equals(last)) return { time: first.epochMilliseconds, timeZone };
    return refuse(wanted.equals(first.toPlainDateTime()) ? 'time.repeated' : 'time.skipped', { timeZone });
  }
  return refuse('time.past');
}

/** The day that is meant; or for "the next such time", each day on which that could be. */
function daysOf(
  text: string,
  { reading, said }: TimeParts,
  today: Temporal.PlainDate,
  weeks: number | undefined,
): Temporal.PlainDate[] | Refusal {
  const weekday = said('weekday');
  if (LAST_WEEKDAY.test(text)) return refuse('time.past');
  if (said('day') !== undefined && weeks === undefined) {
    let date = reading.toPlainDate();
    if (said('year') === undefined) {
      const thisYear = date.with({ year: today.year });
      date = today.until(thisYear).days < 0 ? date.with({ year: today.year + 1 }) : thisYear;
      if (date.day !== reading.day) return refuse('time.unreadable');
      if (today.until(date).days > FURTHEST_WITHOUT_YEAR) return refuse('time.past');
    }
    return weekday === undefined || weekday === date.dayOfWeek % 7 ? [date] : refuse('time.weekdayOrDate');
  }
  if (said('month') ?? said('year')) return refuse('time.unreadable');
  const tomorrow = today.add({ days: 1 });
  const saysThis = /\b(this|ce|cet)\b/i.test(text);
  if (weekday === undefined && weeks !== undefined) return refuse('time.unreadable');
  if (weekday === undefined) return saysThis ? [today] : [today, tomorrow];

  const monday = today.subtract({ days: today.dayOfWeek - 1 });
  const inWeek = (count: number) => weekdayFrom(monday.add({ weeks: count }), weekday);
  if (weeks !== undefined) return [inWeek(weeks)];
  // To some "next Friday" is the one that comes next, and to others next week's.
  if (/\b(next|prochain)\b/i.test(text))
    return inWeek(1).equals(weekdayFrom(tomorrow, weekday)) ? [inWeek(1)] : refuse('time.whichDay');
  const coming = weekdayFrom(today, weekday);
  return saysThis ? [coming] : [coming, coming.add({ weeks: 1 })];
}
