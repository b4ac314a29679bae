import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { ALL_GAME_IDS, type Game, type GameId } from '../games/kit/game.ts';
import { findGame } from '../games/list.ts';
import { at } from '../lib/at.ts';
import { type Sandbox, startSandbox } from '../sandbox/index.ts';
import { type LineupOptions, lineUp, PROTOCOLS, seatingFor } from './lineup.ts';
import { playMatch } from './play.ts';
import { printEnd, printMatch, printResults, printTroubles } from './report.ts';
import { type Summary, summarise, tally } from './tally.ts';
import { tellingFaults, UsageError } from './usage-error.ts';

interface Options extends Omit<LineupOptions, 'isWatched' | 'sandbox'> {
  game: GameId;
  rules?: number;
  late?: number;
  matches?: number;
  seed: string;
  match?: OneMatch;
  save?: string;
  html?: string;
  json?: boolean;
}

/** A match's seed is its run's seed and its number, as in `1/37`. The number also decides the seating. */
interface OneMatch {
  seed: string | undefined;
  number: number;
}

/** Apart from 1, which is for a fault in the command line. */
const FORFEIT_EXIT_CODE = 2;
const LONGEST_TIME_LIMIT = 86_400_000;

export const arenaCommand = new Command('arena')
  .description('play bots against each other and count the results')
  .argument(
    '<bots...>',
    'easy, normal, hard, expert, FILE.js, script:NAME or exec:COMMAND; 6xeasy is six, and NAME=BOT names one',
  )
  .addOption(new Option('--game <game>', 'the game').choices(ALL_GAME_IDS).default('bomber'))
  .option('--rules <n>', 'an older version of the game’s rules, in place of the newest', readCount)
  .option(
    '--matches <n>',
    'how many matches to play, for each pair in a round robin (default: 100, or 1 with --html)',
    readCount,
  )
  .option('--seed <seed>', 'any text; the same seed plays the same matches', '1')
  .option('--match <seed>', 'play only one match, by its seed (such as 1/37), showing all logs', readMatch)
  .option('--nodes <n>', 'Expert’s budget for a turn, in place of the full one', readCount)
  .option('--teams', 'two against two: a team of each of 2 bots, or the first two of 4 against the others')
  .addOption(
    new Option(
      '--round-robin',
      'duels between every pair, even of 4 bots, who would otherwise share a match',
    ).conflicts(['teams', 'late']),
  )
  .option('--late <turn>', 'in Party, the turn at which the first bot named comes on', readCount)
  .addOption(
    new Option(
      '--protocol <name>',
      'what exec: bots speak (default: hypersonic in Classic, otherwise json)',
    ).choices(Object.keys(PROTOCOLS)),
  )
  .option('--time-limit <ms>', 'how long an exec: bot may take over an answer', readTimeLimit, 1000)
  .option('--save <folder>', 'write each match out as text, as 1.txt and so on; later runs get subfolders')
  .option(
    '--html <file>',
    'write the first match played as one page to step through, with the bots’ logs',
    readPageName,
  )
  .option('--json', 'print the results as JSON')
  .action((names: string[], options: Options, command: Command) =>
    tellingFaults(command, async () => {
      const sandbox = startSandbox();
      const results = await runArena(names, options, sandbox).finally(() => sandbox.stop());
      console.log(options.json ? JSON.stringify(results) : printResults(results));
      if (results.forfeits > 0) process.exitCode = FORFEIT_EXIT_CODE;
    }),
  );

function readCount(typed: string): number {
  const count = Number(typed);
  if (Number.isSafeInteger(count) && count > 0) return count;
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

function readTimeLimit(typed: string): number {
  const milliseconds = readCount(typed);
  if (milliseconds <= LONGEST_TIME_LIMIT) return milliseconds;
  throw new InvalidArgumentError(`It must be at most ${LONGEST_TIME_LIMIT}, which is a day.`);
}

function readMatch(typed: string): OneMatch {
  const [, seed, number] = /^(?:(.*)\/)?([1-9]\d{0,14})$/s.exec(typed) ?? [];
  if (number) return { seed, number: Number(number) };
  throw new InvalidArgumentError('It must be a match’s number, or its seed, such as 1/37.');
}

/** So that `--html my-bot.js normal easy` writes over no bot. */
function readPageName(typed: string): string {
  if (/\.html?$/i.test(typed)) return typed;
  throw new InvalidArgumentError('It must end in .html, such as match.html.');
}

function findRules({ game, rules }: Options): Game {
  const newest = findGame(game).rulesVersion;
  if (rules && rules > newest)
    throw new UsageError(`${game} has no rules ${rules}. Its newest are ${newest}`);
  return findGame(game, rules);
}

async function runArena(names: string[], options: Options, sandbox: Sandbox) {
  const game = findRules(options);
  if (options.late && !game.enter)
    throw new UsageError(`nobody can come late to ${game.id}. Add --game party`);
  const lineup = lineUp(game, names, { ...options, sandbox, isWatched: options.match !== undefined });
  const folder = options.save && folderForRun(options.save);
  if (folder && folder !== options.save) console.error(`Saving in ${folder}, apart from the earlier run`);
  const { seed = options.seed, number: first = 1 } = options.match ?? {};
  const { matches = options.html ? 1 : 100 } = options;
  const last = options.match ? first : matches * lineup.seatings.length;
  const summaries: Summary[] = [];
  const shownTroubles = new Set<string>();
  for (let number = first; number <= last; number++) {
    const seating = seatingFor(lineup, number);
    const seated = seating.map((entrant) => at(lineup.entrants, entrant));
    const arrivals = seating.map((entrant) => (entrant === 0 && options.late) || 1);
    const match = await playMatch(game, `${seed}/${number}`, seated, lineup.teams, arrivals);
    if (folder) writeFileSync(join(folder, `${number}.txt`), printMatch(game, match));
    console.error(`Match ${number}${options.match ? '' : ` of ${last}`}: ${printEnd(match)}`);
    // A bot that fails in the same way every time is explained once.
    const troubles = [...new Set(printTroubles(match))].filter((trouble) => !shownTroubles.has(trouble));
    for (const trouble of troubles) shownTroubles.add(trouble);
    const advice = `  To play only this match, showing all logs, add --match ${JSON.stringify(match.seed)}`;
    if (troubles.length > 0)
      console.error([...troubles, options.match ? '' : advice].filter(Boolean).join('\n'));
    if (options.html && number === first) {
      // Loaded on demand, since it brings in canvas.
      const { printPage } = await import('./page.ts');
      mkdirSync(dirname(options.html), { recursive: true });
      writeFileSync(options.html, printPage(game, match));
      console.error(`Wrote match ${number} to ${options.html}`);
    }
    summaries.push(summarise(game, match, lineup, number));
  }
  return tally(summaries, lineup);
}

/** Where a run saves its matches: the folder itself or, if an earlier run is there, a new `run-2`, `run-3`… in it. */
function folderForRun(folder: string): string {
  mkdirSync(folder, { recursive: true });
  if (!readdirSync(folder).some((name) => /^\d+\.txt$/.test(name))) return folder;
  let run = 2;
  while (existsSync(join(folder, `run-${run}`))) run++;
  mkdirSync(join(folder, `run-${run}`));
  return join(folder, `run-${run}`);
}
