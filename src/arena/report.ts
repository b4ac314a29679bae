import { stripVTControlCharacters } from 'node:util';
import type { Game } from '../games/kit/game.ts';
import type { Seed } from '../games/kit/random.ts';
import { at } from '../lib/at.ts';
import { speak } from '../text/catalogue.ts';
import { type PlayedMatch, winningSeats } from './play.ts';
import type { Results } from './tally.ts';

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

export function printResults(results: Results): string {
  const finished = results.matches - results.forfeits;
  const withShare = (count: number) => (finished ? `${count} (${percent(count / finished)})` : '0');
  const header = [
    'Bot',
    'Wins',
    '95% interval',
    'Points',
    'By knockout',
    'Forfeits',
    'ms a move',
    '99% within',
  ];
  const rows = results.bots.map((bot) => [
    bot.name,
    withShare(bot.wins),
    bot.interval.map(percent).join(' - '),
    bot.points.toFixed(1),
    String(bot.knockoutWins),
    String(bot.forfeits),
    bot.meanMilliseconds.toFixed(2),
    bot.slowMilliseconds.toFixed(2),
  ]);
  const totals = [
    ['Matches', `${results.matches}${results.forfeits ? `, ${results.forfeits} of them forfeited` : ''}`],
    ['Draws', withShare(results.draws)],
    ['Knockouts', withShare(results.knockouts)],
    ['Anyone knocked out', withShare(results.eliminations)],
    ['Hits a match', (results.hits / (finished || 1)).toFixed(2)],
    ['Hits a player a turn', results.hitRate.toFixed(3)],
    ['Matches with no hit', withShare(results.hitless)],
    ['Median first contact', results.medianContact ? `turn ${results.medianContact}` : 'never'],
    ['Commonest meeting', results.commonestMeeting === null ? 'none' : percent(results.commonestMeeting)],
    ['Seats that hit', percent(results.hitters)],
    ['Won from behind', `${results.comebacks} of ${results.halfTimeLeads} with a leader at half-time`],
    ['Median turns', String(results.medianTurns)],
    ['Wins by seat', results.winsBySeat.map(withShare).join(', ')],
  ];
  return `${inColumns([header, ...rows])}\n\n${inColumns(totals)}`;
}

function inColumns(rows: readonly string[][]): string {
  const width = (column: number) => Math.max(...rows.map((row) => at(row, column).length));
  return rows
    .map((row) => row.map((cell, column) => cell.padEnd(width(column))).join('  '))
    .map((line) => line.trimEnd())
    .join('\n');
}

/** How a match ended, in a line. */
export function printEnd(match: PlayedMatch): string {
  if ('message' in match.end) return match.end.message;
  const winners = winningSeats(match).map((seat) => match.names[seat]);
  const result = winners.length ? `won by ${winners.join(' and ')} (${match.end.reason})` : 'drawn';
  return `${result} in ${match.turns.length} turns`;
}

const STDERR_LINES = 20;

/** What helps to mend a bot that forfeited: the end of its stderr, and how to see the match again. */
export function printForfeitHelp(stderr: string, seed: Seed): string {
  const lines = stripVTControlCharacters(stderr).trimEnd().split(/\r?\n/).slice(-STDERR_LINES);
  const quoted = stderr.trim() ? ['  Its stderr ended:', ...lines.map((line) => `  | ${line}`)] : [];
  return [
    ...quoted,
    `  To play only this match, showing all stderr, add --match ${JSON.stringify(seed)}`,
  ].join('\n');
}

/** A whole match: each position in the game's own notation, with the orders and events between them. */
export function printMatch(game: Game, match: PlayedMatch): string {
  const marks = match.names.map((name, seat) => `${name} (seat ${seat + 1})`);
  const say = speak('en', marks);
  const turns = match.turns.map(({ orders, events, position }, index) =>
    [
      `Turn ${index + 1}`,
      ...orders.flatMap((order, seat) => (order ? `${marks[seat]}: ${order}` : [])),
      ...game.describeEvents(events).map((event) => say(event)),
      '',
      game.print(position),
    ].join('\n'),
  );
  const title = `${game.id}, rules version ${game.rulesVersion}, seed ${match.seed}`;
  const stderr = 'stderr' in match.end ? match.end.stderr : '';
  return `${[title, game.print(match.start), ...turns, printEnd(match), stderr].join('\n\n').trimEnd()}\n`;
}
