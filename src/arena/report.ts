import { stripVTControlCharacters } from 'node:util';
import type { Game } from '../games/kit/game.ts';
import { at } from '../lib/at.ts';
import { speak } from '../text/catalogue.ts';
import type { Answer } from './bots/entrant.ts';
import { forfeitsIn, type PlayedMatch, winningSeats } from './play.ts';
import type { Results } from './tally.ts';

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

export function printResults(results: Results): string {
  const withShare = (count: number, of = results.matches) => (of ? `${count} (${percent(count / of)})` : '0');
  const columns: Record<string, (bot: Results['bots'][number]) => string> = {
    Bot: (bot) => bot.name,
    Wins: (bot) => withShare(bot.wins, bot.played),
    '95% interval': (bot) => bot.interval.map(percent).join(' - '),
    Points: (bot) => bot.points.toFixed(1),
    'By knockout': (bot) => String(bot.knockoutWins),
    Forfeits: (bot) => String(bot.forfeits),
    'ms a move': (bot) => bot.meanMilliseconds.toFixed(2),
    '99% within': (bot) => bot.slowMilliseconds.toFixed(2),
  };
  const rows = results.bots.map((bot) => Object.values(columns).map((cell) => cell(bot)));
  const totals = [
    ['Matches', `${results.matches}${results.forfeits ? `, ${results.forfeits} of them forfeited` : ''}`],
    ['Draws', withShare(results.draws)],
    ['Knockouts', withShare(results.knockouts)],
    ['Anyone knocked out', withShare(results.eliminations)],
    ['Hits a match', (results.hits / results.matches).toFixed(2)],
    ['Hits a player a turn', results.hitRate.toFixed(3)],
    ['Matches with no hit', withShare(results.hitless)],
    ['Median first contact', results.medianContact ? `turn ${results.medianContact}` : 'never'],
    ['Commonest meeting', results.commonestMeeting === null ? 'none' : percent(results.commonestMeeting)],
    ['Seats that hit', percent(results.hitters)],
    ['Won from behind', `${results.comebacks} of ${results.halfTimeLeads} with a leader at half-time`],
    ['Median turns', String(results.medianTurns)],
    ['Wins by seat', results.winsBySeat.map((wins) => withShare(wins)).join(', ')],
  ];
  return [[Object.keys(columns), ...rows], ...crosstable(results), totals].map(inColumns).join('\n\n');
}

/** A round robin's standings, best first, with each bot's wins and losses against each other. */
function crosstable({ bots }: Results): string[][][] {
  if (!bots.some(({ winsAgainst }) => winsAgainst)) return [];
  const ranked = [...bots.keys()].sort((one, other) => at(bots, other).wins - at(bots, one).wins);
  const wins = (one: number, other: number) => at(bots, one).winsAgainst?.[other];
  const rows = ranked.map((one) => [
    at(bots, one).name,
    ...ranked.map((other) => (one === other ? '' : `${wins(one, other)}-${wins(other, one)}`)),
  ]);
  return [[['Won-lost', ...ranked.map((one) => at(bots, one).name)], ...rows]];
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
  const winners = winningSeats(match).map((seat) => match.names[seat]);
  const forfeits = forfeitsIn(match).map(({ message }) => message);
  const result = winners.length ? `won by ${winners.join(' and ')} (${match.end.reason})` : 'drawn';
  return [`${result} in ${match.turns.length} turns`, ...forfeits].join('; ');
}

const STDERR_LINES = 20;

/** What helps to mend the bots that went wrong: each fault, and the end of the stderr of each that forfeited. */
export function printTroubles(match: PlayedMatch): string[] {
  const faults = match.turns.flatMap(({ answers }) => answers.flatMap((answer) => answer?.fault ?? []));
  const stderrs = forfeitsIn(match).map(({ seat, stderr }) => {
    if (!stderr.trim()) return '';
    const lines = stripVTControlCharacters(stderr).trimEnd().split(/\r?\n/).slice(-STDERR_LINES);
    return [`  The stderr of ${match.names[seat]} ended:`, ...lines.map((line) => `  | ${line}`)].join('\n');
  });
  return [...faults.map((fault) => `  A safe move was played after ${fault}`), ...stderrs];
}

/** The order that a seat gave, or what became of it. */
export function printAnswer({ order, fault, forfeit }: Answer): string {
  return forfeit ?? (fault ? `${order}, a safe move after ${fault}` : `${order}`);
}

/** Seats count from 0, as in the protocol. */
export const seatNames = ({ names }: PlayedMatch) => names.map((name, seat) => `${name} (seat ${seat})`);

export const printTitle = (game: Game, { seed }: PlayedMatch) =>
  `${game.id}, rules version ${game.rulesVersion}, seed ${seed}`;

/** A whole match: each position in the game's own notation, with the orders and events between them. */
export function printMatch(game: Game, match: PlayedMatch): string {
  const marks = seatNames(match);
  const say = speak('en', marks);
  const turns = match.turns.map(({ answers, events, position }, index) =>
    [
      `Turn ${index + 1}`,
      ...answers.flatMap((answer, seat) => (answer ? `${marks[seat]}: ${printAnswer(answer)}` : [])),
      ...game.describeEvents(events).map((event) => say(event)),
      '',
      game.print(position),
    ].join('\n'),
  );
  const stderrs = forfeitsIn(match).map(({ stderr }) => stderr);
  return `${[printTitle(game, match), game.print(match.start), ...turns, printEnd(match), ...stderrs].join('\n\n').trimEnd()}\n`;
}
