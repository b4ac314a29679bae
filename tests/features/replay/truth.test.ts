// REVIEWS=100 checks that many matches under each ruleset, and prints what was checked.
import { afterAll, expect, test } from 'vitest';
import { contentOf } from '../../../src/discord/cards/card.ts';
import { marksOf } from '../../../src/discord/cards/marks.ts';
import { pastMatch } from '../../../src/features/replay/cards/past-match.ts';
import { stepCard } from '../../../src/features/replay/cards/replay.ts';
import { reviewCard } from '../../../src/features/replay/cards/review.ts';
import { findKeyTurns } from '../../../src/features/replay/rules/key-turns.ts';
import { RULESETS } from '../../../src/games/bomber/rules/rulesets.ts';
import { recordOf } from '../../../src/match/record.ts';
import { LANGUAGES, speak } from '../../../src/text/catalogue.ts';
import { checkCritique as checkOnGrid } from '../../games/bomber/claims.ts';
import { checkCritique as checkInTanks } from '../../games/tanks/claims.ts';
import { openClub } from '../../match/support.ts';
import { playSeeded } from './matches.ts';

const REVIEWS = Number(process.env.REVIEWS ?? 3);
const EVERY_RULESET = [
  ...RULESETS.map(({ id, version }) => ({ id, rulesVersion: version })),
  ...[1, 2].map((rulesVersion) => ({ id: 'tanks', rulesVersion })),
];

const checked = {};
function count(what, times = 1) {
  checked[what] = (checked[what] ?? 0) + times;
}
afterAll(() => void (process.env.REVIEWS && console.log(checked)));

/** The seats that were hit, trapped or knocked out in a turn. */
function victimsIn({ events }) {
  const victims = events.flatMap(({ kind, seat, flight }) => {
    if (flight) return flight.fate === 'hit' ? 1 - flight.shell.owner : [];
    return ['hit', 'trap', 'knockout'].includes(kind) ? seat : [];
  });
  return [...new Set(victims)];
}

const turnsWhere = (turns, isWanted) => turns.flatMap((turn, index) => (isWanted(turn) ? index + 1 : []));
const numbersIn = (text = '') => (text.match(/\d+/g) ?? []).map(Number);

function checkOverview({ match, game, teams, turns }, text) {
  const hasTeams = new Set(teams).size < teams.length;
  expect.soft(text.match(/^(⭐|🍀) /gm) ?? []).toHaveLength(hasTeams ? teams.length : 0);
  for (const { seat, name, verdict, resignedTurn, missedTurns } of match.players) {
    const mark = marksOf(match)[seat];
    const listed = (words) =>
      numbersIn(new RegExp(`${words} on turns? (.*?)(, and \\d+ more)?\\.`).exec(text)?.[1]);
    const hitOn = turnsWhere(turns, (turn) => victimsIn(turn).includes(seat));
    const lateOn = turnsWhere(turns, ({ late }) => late.includes(seat));
    expect.soft(listed(`\\b${mark} was (?:hit|caught)`)).toEqual(hitOn.slice(0, 12));
    expect.soft(listed(`clock moved for ${mark}`)).toEqual(lateOn.slice(0, 12));
    const departure = new RegExp(
      `\\b${mark} (resigned|ran out of time) (?:at the start|after turn (\\d+))`,
    ).exec(text);
    expect
      .soft(departure && [departure[1], Number(departure[2] ?? 0)])
      .toEqual(resignedTurn && [missedTurns > 0 ? 'ran out of time' : 'resigned', resignedTurn - 1]);
    if (name) {
      expect.soft(text).toContain(`${name} · **${game.status(match.position).scores[seat]}**`);
      expect.soft(new RegExp(`🏆.*${name}`).test(text)).toBe(verdict === 'won');
    }
    count('hits', hitOn.length);
    count('missed turns', lateOn.length);
    count('departures', Number(!!resignedTurn));
  }
  expect.soft(text).toMatch(/🏆|🤝|Nobody wins/);
}

function checkStory({ match, game, teams, turns }, { turningPoint, howWon }) {
  const { outcome } = game.status(match.position);
  const scoresAfter = (turn) => game.status(turn.after).scores;
  const points = (turn, team) =>
    scoresAfter(turn).reduce((sum, score, seat) => sum + (teams[seat] === team ? score : 0), 0);
  const teamOf = ({ values }) => teams[values.who[0].seat];
  const leadOf = (team, turn, isRival = (_) => true) =>
    points(turn, team) -
    Math.max(
      ...teams.filter((other, seat) => other !== team && isRival(seat)).map((other) => points(turn, other)),
    );

  if (turningPoint?.what.key === 'story.lead') {
    const team = teamOf(turningPoint.what);
    // Those who are out no longer count.
    const leads = turns.map((turn, index) =>
      leadOf(team, turn, (seat) => (turns[index + 1] ?? turn).orders[seat]),
    );
    expect.soft(leads.findLastIndex((lead) => lead <= 0) + 2).toBe(turningPoint.turn);
    expect.soft(outcome.ranks[teams.indexOf(team)]).toBe(1);
  } else if (turningPoint?.what.key === 'story.level') {
    expect.soft(outcome.reason).toBe('draw');
    const last = turns.at(-1);
    const team = teams[outcome.ranks.indexOf(1)];
    expect.soft(leadOf(team, last, (seat) => last.orders[seat])).toBe(0);
  } else if (turningPoint) {
    expect
      .soft(turnsWhere(turns, ({ events }) => events.some(({ kind }) => kind === 'knockout')).at(-1))
      .toBe(turningPoint.turn);
  }
  if (turningPoint) count('turning points');
  expect.soft(howWon?.key === 'story.tiebreak').toBe(outcome.reason === 'tiebreak');
  if (!howWon) return;

  count(howWon.key);
  const team = teamOf(howWon);
  const deficit = Math.max(0, ...turns.map((turn) => -leadOf(team, turn)));
  expect.soft(outcome.ranks[teams.indexOf(team)]).toBe(1);
  if (howWon.key === 'story.tiebreak') return;
  if (howWon.key !== 'story.hits') expect.soft(deficit).toBe(howWon.values.points ?? 0);
  else {
    const caught = turns.flatMap((turn) =>
      game.id === 'bubbles'
        ? turn.events.filter(({ kind }) => kind === 'trap').map(({ seat }) => seat)
        : victimsIn(turn),
    );
    const taken = caught.filter((seat) => teams[seat] === team).length;
    expect.soft(howWon.values.taken).toBe(taken);
    expect.soft(howWon.values.landed).toBeLessThanOrEqual(caught.length - taken);
  }
}

function checkLesson({ match, game, turns }, { turn: keyTurn, lesson }, text) {
  const { seat, played, better, hitThrough, reason } = lesson;
  const turn = turns[lesson.turn - 1];
  const where = `${JSON.stringify(lesson)} of ${turn.orders} in\n${game.print(turn.before)}`;
  expect.soft(match.players[seat].kind).toBe('person');
  expect.soft(played).toBe(turn.orders[seat]);
  expect
    .soft(game.legalOrders(game.view(turn.before), seat).filter((order) => order !== played))
    .toContain(better);
  expect
    .soft((game.id === 'tanks' ? checkInTanks : checkOnGrid)(turn, seat, lesson).isTrue, where)
    .toBe(true);
  expect.soft(text.includes('so the clock played'), where).toBe(turn.late.includes(seat));
  count(reason.key);
  if (hitThrough) count(hitThrough);
  if (!hitThrough) return void expect.soft(lesson.turn).toBe(keyTurn);

  // The order that is blamed led to this hit, and to the harm that is named.
  const later = turns.slice(lesson.turn - 1);
  expect.soft(lesson.turn + later.findIndex((each) => victimsIn(each).includes(seat)), where).toBe(keyTurn);
  if (reason.values?.harm?.key !== 'critique.harm.knockout') return;
  const { players } = game.parse(game.print(later.at(-1).after));
  expect
    .soft(players[seat].outAt > 0 || players[seat].trapped > 0 || turns.length < keyTurn + 3, where)
    .toBe(true);
}

function checkReview(store, played, reader, language) {
  const { match, turns } = played;
  const past = pastMatch(match, recordOf(store, match));
  const keyTurns = findKeyTurns(past.record, reader);
  const pagesIn = (each) =>
    [0, ...keyTurns.map((_, index) => index + 1)].map((page) =>
      reviewCard(past, keyTurns, page, speak(each, marksOf(match))),
    );
  const pages = pagesIn('en');
  const [overview, ...texts] = pages.map(contentOf);

  checkOverview(played, overview);
  checkStory(played, past.story);
  for (const text of [overview, ...texts])
    expect
      .soft(Math.max(0, ...[...text.matchAll(/turn (\d+)/gi)].map(([, turn]) => +turn)))
      .toBeLessThanOrEqual(turns.length);
  for (const text of pagesIn(language).map(contentOf)) expect.soft(text).not.toMatch(/[{}]|undefined|…$/);

  const told = keyTurns.map(({ turn }) => turn);
  const knockouts = turnsWhere(turns, ({ events }) =>
    events.some(({ kind, seat }) => kind === 'knockout' && seat === reader),
  );
  expect
    .soft(told)
    .toEqual(expect.arrayContaining([...knockouts, past.story.turningPoint?.turn].filter(Boolean)));
  for (const [index, keyTurn] of keyTurns.entries()) {
    const title = `(${index + 1}) ${keyTurn.turn === past.story.turningPoint?.turn ? '⭐ ' : ''}Turn ${keyTurn.turn}: `;
    expect.soft(overview.replaceAll('**', '')).toContain(title);
    expect.soft(texts[index]).toContain(title);
    for (const seat of victimsIn(turns[keyTurn.turn - 1]))
      expect.soft(texts[index].split('\n')[0]).toMatch(new RegExp(`\\b${marksOf(match)[seat]}\\b`));
    if (keyTurn.lesson) checkLesson(played, keyTurn, texts[index]);
  }
  const chances = keyTurns.flatMap(({ lesson }) =>
    lesson && !lesson.hitThrough ? `${lesson.seat} ${lesson.reason.key}` : [],
  );
  expect.soft(chances).toEqual([...new Set(chances)]);
  count('pages', pages.length);
  return past;
}

function checkReplay({ match, turns }, past) {
  const say = speak('en', marksOf(match));
  const [missed] = turnsWhere(turns, ({ late }) => late.length > 0);
  for (const turn of new Set([Math.min(1, turns.length), missed ?? 0, turns.length])) {
    const card = stepCard(past, turn, say);
    expect.soft(card.pictures[0].alt).toMatch(turn === 0 ? /^The start/ : `The board after turn ${turn}.`);
    expect.soft(card.pictures[0].alt).not.toMatch(/Turn \d+ of/);
    expect.soft(contentOf(card).split('⏱️').length - 1).toBe(turns[turn - 1]?.late.length ?? 0);
  }
}

test.for(EVERY_RULESET)(
  'reviews and replays of $id, version $rulesVersion, are true of their matches',
  { timeout: 60_000 * REVIEWS },
  (rules) => {
    const { store } = openClub();
    for (let number = 0; number < REVIEWS; number++) {
      const played = playSeeded(store, rules, `${rules.id} ${rules.rulesVersion} ${number}`);
      const reader = [0, 1, undefined][number % 3];
      checkReplay(played, checkReview(store, played, reader, LANGUAGES[(number + 1) % LANGUAGES.length]));
      count('matches');
    }
  },
);
