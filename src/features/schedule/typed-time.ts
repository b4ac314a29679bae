// Takes a typed time apart. Which day that is, and when, is for start-time.ts.

import { createRequire } from 'node:module';
import type { Chrono, Component } from 'chrono-node';
import { Temporal } from 'temporal-polyfill';

export interface TimeParts {
  /** What the text does not say is as at noon today. */
  readonly reading: Temporal.PlainDateTime;
  readonly isFromNow: boolean;
  /** What the text itself says. */
  said(component: Component): number | undefined;
}

/**
 * The parsers count on the host's clocks, whatever zone they are given. So they are told that it is noon 400 years
 * ago, when the calendar was the same and no zone's clocks ever changed.
 */
const CALENDAR_CYCLE = 400;

const require = createRequire(import.meta.url);

/** Loaded when someone first types a time, since they would slow every start. */
const parsers = () => ['en', 'fr', 'zh'].map((language): Chrono => require(`chrono-node/${language}`).casual);

/** Words that a parser leaves over, and that change nothing. */
const FILLER = /\b(at|on|le|ce)\b|[à的\s,.。!]/giu;

/** The Chinese parser does not mark "in two hours" as the others do. */
const CHINESE_FROM_NOW = /[后後内內]$/;

/** Ways of writing a time that the parsers miss or misread, and the same in a way that they know. */
const RESPELLINGS: [RegExp, (...parts: string[]) => string][] = [
  [
    /^(?:in|dans) (\d+) ?h ?(\d\d?)? ?(?:m|min)?$/i,
    (hours, minutes = '0') => `in ${60 * +hours + +minutes} minutes`,
  ],
  [/(?<=^| )(\d\d)\.(\d\d)$/, (hour, minutes) => `${hour}:${minutes}`],
  [/(?<!dans )\b(\d\d?) heures?\b/i, (hour) => `${hour}h`],
  [/une demi-heure/i, () => '30 minutes'],
  // A bare "2h" may mean "in 2 hours", so it is left without the 0 that would say "2 in the morning".
  [/^(\d) ?h ?(\d\d)?$/i, (hour, minutes = '00') => `${hour}:${minutes}`],
  [/\b(\d\d?) ?h(?: ?(\d\d))?\b/i, (hour, minutes = '00') => `${hour.padStart(2, '0')}:${minutes}`],
  [/(?<!-)\bmidi\b/i, () => '12:00'],
];

export function respell(typed: string): string {
  return RESPELLINGS.reduce(
    (text, [pattern, spell]) => text.replace(pattern, (_, ...parts) => spell(...parts)),
    typed.normalize('NFKC').trim().replace(/\s+/g, ' '),
  );
}

/** A reading that leaves out part of the text could be a wrong one, so only a whole one is taken. */
export function partsOf(text: string, today: Temporal.PlainDate): TimeParts | undefined {
  const noon = new Date(today.year - CALENDAR_CYCLE, today.month - 1, today.day, 12);
  const parsed = parsers()
    .flatMap((parser) => parser.parse(text, noon, { forwardDate: true }))
    .find((each) => !each.end && !text.replace(each.text, '').replace(FILLER, ''));
  if (!parsed) return undefined;
  const { start } = parsed;
  const part = (component: Component) => start.get(component) ?? 0;
  const said = (component: Component) => (start.isCertain(component) ? part(component) : undefined);
  const isShifted = part('year') < 1900 && !text.includes(String(part('year')));
  const reading = Temporal.PlainDateTime.from({
    year: part('year') + (isShifted ? CALENDAR_CYCLE : 0),
    month: part('month'),
    day: part('day'),
    hour: part('hour'),
    minute: part('minute'),
    second: part('second'),
  });
  const has = (tag: string) => parsed.tags().has(tag);
  const isFromNow =
    said('hour') === undefined
      ? has('result/relativeDate')
      : has('result/relativeDateAndTime') || has('casualReference/now') || CHINESE_FROM_NOW.test(text);
  return { reading, isFromNow, said };
}
