import { existsSync } from 'node:fs';
import { type Game, type GameId, LEVELS } from '../games/kit/game.ts';
import { at } from '../lib/at.ts';
import type { Sandbox } from '../sandbox/index.ts';
import { bomberScripts, partyScripts } from './bots/bomber-scripts.ts';
import { type Entrant, ownEntrant, type Scripts } from './bots/entrant.ts';
import { fileEntrant } from './bots/file.ts';
import { tanksScripts } from './bots/tanks-scripts.ts';
import { hypersonic } from './programs/hypersonic.ts';
import { jsonLines } from './programs/json-lines.ts';
import { outsideEntrant } from './programs/outside.ts';
import { BOT_FILE, readBot } from './read-bot.ts';
import { UsageError } from './usage-error.ts';

export const SCRIPTS: Partial<Record<GameId, Scripts<unknown>>> = {
  bomber: bomberScripts,
  classic: bomberScripts,
  bubbles: bomberScripts,
  party: partyScripts,
  tanks: tanksScripts,
};

export interface Lineup {
  readonly entrants: readonly Entrant[];
  /** Who takes each seat at first, as indexes into `entrants`. A round robin has one seating for each pair. */
  readonly seatings: readonly (readonly number[])[];
  /** By seat. */
  readonly teams: readonly number[];
}

export const PROTOCOLS = { json: jsonLines, hypersonic };

export interface LineupOptions {
  readonly teams?: boolean;
  readonly roundRobin?: boolean;
  readonly nodes?: number;
  readonly protocol?: keyof typeof PROTOCOLS;
  readonly timeLimit: number;
  readonly sandbox: Sandbox;
  /** Whether to pass on what bots log as it comes. */
  readonly isWatched: boolean;
}

const either = new Intl.ListFormat('en', { type: 'disjunction' });

export function lineUp(game: Game, typed: string[], options: LineupOptions): Lineup {
  const groups = typed.map((each) => readGroup(game, each, options));
  const entrants = groups.map(({ entrant }) => entrant);
  const seating = groups.flatMap(({ count }, entrant) => Array<number>(count).fill(entrant));
  const isSingles = seating.length === entrants.length;
  const areTooMany = seating.length > 2 && !game.seatCounts.includes(seating.length);
  if (options.roundRobin || (areTooMany && isSingles && !options.teams && !game.enter)) {
    if (!isSingles || seating.length < 2)
      throw new UsageError('a round robin needs 2 or more bots, each named singly');
    const seatings = seating.flatMap((first) => seating.slice(first + 1).map((second) => [first, second]));
    return { entrants, seatings, teams: [0, 1] };
  }
  if (!options.teams) {
    if (!game.seatCounts.includes(seating.length)) {
      const { seatCounts } = game;
      const counts = game.enter
        ? `${seatCounts[0]} to ${seatCounts.at(-1)}`
        : either.format(seatCounts.map(String));
      throw new UsageError(`${game.id} is for ${counts} bots, not ${seating.length}`);
    }
    return { entrants, seatings: [seating], teams: [...seating.keys()] };
  }
  if (!game.hasTeams) throw new UsageError(`${game.id} has no teams`);
  if (seating.length !== 2 && seating.length !== 4) {
    throw new UsageError('--teams needs 2 bots (a team of each) or 4 (the first two against the last two)');
  }
  const order = seating.length === 2 ? [0, 1, 0, 1] : [0, 2, 1, 3];
  return { entrants, seatings: [order.map((index) => at(seating, index))], teams: [0, 1, 0, 1] };
}

/** The seatings take turns. Each time that one comes round, everyone moves on a seat, which keeps team-mates together. */
export function seatingFor({ seatings }: Lineup, matchNumber: number): number[] {
  const seating = at(seatings, (matchNumber - 1) % seatings.length);
  const round = Math.floor((matchNumber - 1) / seatings.length);
  return seating.map((_, seat) => at(seating, (seat + round) % seating.length));
}

/** Reads `NAME=6xBOT`, in which the name and the count are optional. A file may be called `2x4.js`, or `a=b.js`. */
function readGroup(game: Game, typed: string, options: LineupOptions) {
  const split = (text: string, prefix: RegExp) =>
    BOT_FILE.test(text) && existsSync(text) ? [] : (prefix.exec(text) ?? []);
  const [, name, unnamed = typed] = split(typed, /^([^=:]*)=(.+)/s);
  const [, times = '1', bot = unnamed] = split(unnamed, /^\s*([1-9]\d?)\s*[x×](.+)/is);
  const [count, entrant] = [Number(times), findEntrant(game, bot, options)];
  return {
    count,
    entrant: { ...entrant, name: name?.trim() || (count > 1 ? `${count}x${entrant.name}` : entrant.name) },
  };
}

function findEntrant(game: Game, typed: string, options: LineupOptions): Entrant {
  const { nodes, protocol = game.id === 'classic' ? 'hypersonic' : 'json' } = options;
  const [, command] = /^\s*exec:(.*)/is.exec(typed) ?? [];
  if (command !== undefined) {
    if (protocol === 'hypersonic' && game.id !== 'classic') {
      throw new UsageError('the hypersonic protocol is only for Classic. Add --game classic');
    }
    if (!command.trim()) throw new UsageError('exec: needs a command, as in "exec:python3 bot.py"');
    return outsideEntrant(typed, command, { ...options, protocol: PROTOCOLS[protocol] });
  }
  if (BOT_FILE.test(typed)) {
    if (game.enter) throw new UsageError(`a bot’s file cannot play ${game.id}`);
    return fileEntrant(typed.trim(), readBot(typed.trim()), options.sandbox, options.isWatched);
  }
  const name = typed.trim().toLowerCase();
  const level = LEVELS.find((each) => each === name);
  if (level) {
    return ownEntrant(level, ({ view, seat, random }) => game.chooseOrder(level, view, seat, random, nodes));
  }
  const scripts = new Map(Object.entries(SCRIPTS[game.id] ?? {}).map(([key, run]) => [`script:${key}`, run]));
  const script = scripts.get(name);
  if (script) return ownEntrant(name, script);
  const known = either.format([...LEVELS, ...scripts.keys(), 'FILE.js', 'exec:COMMAND']);
  throw new UsageError(`"${typed}" is no bot for ${game.id}. Choose ${known}`);
}
