import { expect, onTestFinished, test, vi } from 'vitest';
import { readStartTime } from '../../../src/features/schedule/start-time.ts';
import { nextWeekly, weeklyFrom } from '../../../src/features/schedule/weekly.ts';
import { HOUR } from '../../../src/lib/durations.ts';
import { LANGUAGES, speak } from '../../../src/text/catalogue.ts';

/** A Wednesday, at 13:00 in Paris. */
const NOW = '2027-01-06T12:00Z';

function read(typed, zone = 'Europe/Paris', now = NOW) {
  const { time, refusal } = readStartTime(typed, zone, Date.parse(now));
  return refusal?.key ?? new Date(time).toISOString().slice(0, 16);
}

test.each(
  Object.entries({
    '2027-01-06T14:00': [
      'in 2 hours',
      'In two hours',
      'in 2h',
      'in 120 min',
      '2 hours',
      '2 hours from now',
      'dans 2 heures',
      'dans deux heures',
      '2小时后',
      '两个小时后',
      '2小時後',
      '15:00',
      '3pm',
      '15h',
      'today at 3 PM',
      '下午3点',
    ],
    '2027-01-06T13:30': [
      'in 1h30',
      'in 90 minutes',
      'in 1 hour 30 minutes',
      'in 1.5 hours',
      'in 1h 30m',
      'dans 1h30',
    ],
    '2027-01-06T12:30': [
      'in half an hour',
      'in 30m',
      '30 min',
      'dans 30 minutes',
      'dans une demi-heure',
      '1800秒后',
      '30分钟后',
      '半小时后',
    ],
    '2027-01-06T19:00': [
      'tonight at 8',
      'tonight 8pm',
      '20:00',
      '20h',
      '20.00',
      'ce soir 20h',
      'ce soir à 20h',
      '今晚8点',
      'wednesday 20:00',
    ],
    '2027-01-07T08:00': [
      '09:00',
      '9am',
      'tomorrow 9:00 am',
      'tomorrow morning at 9',
      'demain 9h',
      'demain à 9h00',
      '明天上午9点',
    ],
    '2027-01-07T11:00': ['tomorrow noon', 'demain midi', '明天中午12点'],
    '2027-01-08T19:00': [
      'friday 20:00',
      ' Friday,  20:00 ',
      'fri 8pm',
      'on Friday at 8 p.m.',
      'this friday 20:00',
      '20:00 friday',
      '2027-01-08 19:00 UTC',
      '2027-01-08 19:00 utc',
      '2027-01-08T19:00Z',
      '2027-01-08T20:00',
      '2027-01-08 20:00',
      '2027/01/08 20:00',
      '8 January 20:00',
      'Jan 8th 8pm',
      'friday 2pm EST',
      'friday 21:00 UTC+2',
      'friday 14:00 America/New_York',
      'saturday 00:30 asia/kolkata',
      '<t:1799434800:F>',
      'vendredi 20h',
      'vendredi 20 heures',
      'vendredi à 20 h',
      'le 8 janvier à 20h00',
      '周五 20:00',
      '周五20：00',
      '星期五晚上8点',
      '週五晚上8點',
      '1月8日 20:00',
      '2027年1月8日 20:00',
    ],
    '2027-01-13T08:00': [
      'wednesday 09:00',
      'mercredi 9h',
      '周三 09:00',
      '13/01 09:00',
      '13/01/2027 09:00',
      '1/13/2027 9am',
      '13.01.2027 09:00',
    ],
    '2027-07-02T18:00': ['2027-07-02 20:00', 'July 2 8pm'],
  }).flatMap(([time, spellings]) => spellings.map((typed) => [typed, time])),
)('"%s" is %s UTC', (typed, time) => {
  expect(read(typed)).toBe(time);
});

test.each(
  Object.entries({
    past: [
      'yesterday 20:00',
      '2026-12-01 20:00',
      'today 09:00',
      '2 hours ago',
      'hier 20h',
      'jan 5 20:00',
      'January 5 20:00 2027',
    ],
    tooFar: ['2207-01-01 20:00', '<t:99999999999999999>'],
    midnight: ['friday midnight', 'vendredi minuit'],
    noHour: ['friday', 'tomorrow', '2027-01-08', 'demain', '明天', '3天后'],
    morningOrEvening: ['friday at 8', 'friday 8:30', '2h', '1h30', '明天8点'],
    dayOrMonth: ['01/02/2027 20:00', '8/1 20:00', '08.01.2027 20:00'],
    sharedZone: ['friday 20:00 CST', '8pm IST'],
    skipped: ['2027-03-28 02:30'],
    repeated: ['2027-10-31 02:30'],
    unreadable: [
      'soon',
      'friday 25:00',
      '2027-02-30 20:00',
      'friday 20:00 or saturday 20:00',
      '8pm to 10pm',
      'friday 20:00 Mars/Olympus',
      '<t:soon>',
      '💣',
    ],
  }).flatMap(([reason, spellings]) => spellings.map((typed) => [typed, reason])),
)('"%s" is refused: %s', (typed, reason) => {
  expect(read(typed)).toBe(`time.${reason}`);
});

test('a day is the server’s own, even where that is not yet the day in UTC', () => {
  expect(read('tomorrow 20:00', 'Pacific/Auckland')).toBe('2027-01-08T07:00');
  expect(read('20:00', 'America/Los_Angeles', '2027-01-07T02:00Z')).toBe('2027-01-07T04:00');
});

test('a weekday after a change to summer time is read on that day’s clocks', () => {
  expect(read('monday 20:00', 'Europe/Paris', '2027-03-26T12:00Z')).toBe('2027-03-29T18:00');
  expect(read('in 72 hours', 'Europe/Paris', '2027-03-26T12:00Z')).toBe('2027-03-29T12:00');
});

test.each([
  ['Europe/Paris', '2027-03-26T19:00Z', '2027-04-02T18:00Z', '2027-04-09T18:00Z'],
  ['America/New_York', '2027-11-06T00:00Z', '2027-11-13T01:00Z', '2027-11-20T01:00Z'],
  // 02:30 is skipped in the second week, and comes twice in the next row's.
  ['Europe/Paris', '2027-03-21T01:30Z', '2027-03-28T01:00Z', '2027-04-04T00:30Z'],
  ['Europe/Paris', '2027-10-24T00:30Z', '2027-10-31T00:30Z', '2027-11-07T01:30Z'],
])('a weekly time keeps to the clocks of %s, from %s', (zone, ...weeks) => {
  const [first, second, third] = weeks.map(Date.parse);
  const weekly = weeklyFrom(first, zone);
  expect([nextWeekly(weekly, first), nextWeekly(weekly, second)]).toEqual([second, third]);
});

test.each([
  ['周五晚上12点', '2027-01-08T23:00'],
  ['今晚12点半', '2027-01-06T23:30'],
  ['晚上12点', '2027-01-06T23:00'],
  ['周五晚上1点', '2027-01-09T00:00'],
  ['tonight at 12', '2027-01-06T23:00'],
  ['tonight at 1am', '2027-01-07T00:00'],
  ['下周日晚上8点', '2027-01-17T19:00'],
  ['下週一 20:00', '2027-01-11T19:00'],
  ['这周日 20:00', '2027-01-10T19:00'],
  ['本周五 20:00', '2027-01-08T19:00'],
  ['周五 20:00 UTC+8', '2027-01-08T12:00'],
  ['friday next week 20:00', '2027-01-15T19:00'],
  ['next monday 20:00', '2027-01-11T19:00'],
  ['next wednesday 20:00', '2027-01-13T19:00'],
  ['friday 8 January 20:00', '2027-01-08T19:00'],
  ['friday 9 July 20:00', '2027-07-09T18:00'],
  ['July 2 8pm ET', '2027-07-03T00:00'],
  ['in 2 days', '2027-01-08T12:00'],
  ['in 2 days at 20:00', '2027-01-08T19:00'],
  ['12am', '2027-01-06T23:00'],
  ['friday 9 January 20:00', 'time.weekdayOrDate'],
  ['samedi 8 janvier 20h', 'time.weekdayOrDate'],
  ['friday 2027-01-09 20:00', 'time.weekdayOrDate'],
  ['next friday 20:00', 'time.whichDay'],
  ['vendredi prochain 20h', 'time.whichDay'],
  ['last friday 20:00', 'time.past'],
  ['这周一 20:00', 'time.past'],
  ['this wednesday 09:00', 'time.past'],
  ['this morning at 9', 'time.past'],
  ['now', 'time.past'],
  ['friday 12am', 'time.midnight'],
  ['July 2 8pm EST', 'time.sharedZone'],
  ['13.01.2027 9:30', 'time.morningOrEvening'],
  ['february 8pm', 'time.unreadable'],
  ['weekend 8pm', 'time.unreadable'],
])('"%s" gives %s', (typed, answer) => {
  expect(read(typed)).toBe(answer);
});

test('the advice for an ambiguous hour keeps its minutes', () => {
  const { refusal } = readStartTime('9:30', 'UTC', Date.parse(NOW));
  for (const language of LANGUAGES) expect(speak(language)(refusal)).toMatch(/`09:30`.*`21:30`/);
});

test.each(['UTC', 'America/Los_Angeles', 'Asia/Shanghai', 'Pacific/Kiritimati'])(
  'on a host in %s, a time means the same at every hour of the day',
  (host) => {
    vi.stubEnv('TZ', host);
    onTestFinished(() => vi.unstubAllEnvs());
    const servers = { 'Asia/Shanghai': '+08:00', 'Pacific/Honolulu': '-10:00' };
    // A Saturday. The clocks of Los Angeles go forward the night after.
    for (const [zone, offset] of Object.entries(servers))
      for (let hour = 0; hour < 24; hour++) {
        const midnight = Date.parse(`2027-03-13T00:00${offset}`);
        const at = (hours) => new Date(midnight + hours * HOUR).toISOString().slice(0, 16);
        const tonight = hour < 20 ? at(20) : undefined;
        const meant = {
          'saturday 8pm': tonight ?? at(7 * 24 + 20),
          周六晚上8点: tonight ?? at(7 * 24 + 20),
          '20h': tonight ?? at(44),
          今晚8点: tonight ?? 'time.past',
          明晚8点: at(44),
          'tomorrow 02:30': at(26.5),
          下周日晚上8点: at(8 * 24 + 20),
          '14 mars 20h': at(44),
          'in 14 hours': at(hour + 14.5),
          '14小时后': at(hour + 14.5),
        };
        const got = Object.keys(meant).map((typed) => [typed, read(typed, zone, `${at(hour + 0.5)}Z`)]);
        expect(Object.fromEntries(got), `${zone} at ${hour}:30`).toEqual(meant);
      }
  },
);

test.each([
  ['friday 14:00 America/New_York', '2027-03-19T18:00Z'],
  ['friday 2pm EST', '2027-03-19T18:00Z'],
  ['friday 19:00 UTC', '2027-03-19T19:00Z'],
  ['saturday 00:30 UTC+5:30', '2027-03-19T19:00Z'],
])('a weekly "%s" keeps to the zone that it names', (typed, second) => {
  const { time, timeZone } = readStartTime(typed, 'America/Havana', Date.parse('2027-03-10T12:00Z'));
  expect([time, timeZone]).toEqual([Date.parse('2027-03-12T19:00Z'), expect.any(String)]);
  expect(nextWeekly(weeklyFrom(time, timeZone), time)).toBe(Date.parse(second));
});
