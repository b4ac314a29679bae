import { type Game, type GameId, LEVELS } from '../games/kit/game.ts';
import { at } from '../lib/at.ts';
import { bomberScripts, partyScripts } from './bots/bomber-scripts.ts';
import { type Entrant, ownEntrant, type Scripts } from './bots/entrant.ts';
import { tanksScripts } from './bots/tanks-scripts.ts';
import { hypersonic } from './programs/hypersonic.ts';
import { jsonLines } from './programs/json-lines.ts';
import { outsideEntrant } from './programs/outside.ts';

export const SCRIPTS: Partial<Record<GameId, Scripts<unknown>>> = {
  bomber: bomberScripts,
  classic: bomberScripts,
  bubbles: bomberScripts,
  party: partyScripts,
  tanks: tanksScripts,
};

/** A fault in the command line, told to the user as it stands. */
export class UsageError extends Error {}

/** Who takes each seat in the first match, as indexes into `entrants`, and each seat's team. */
export interface Lineup {
  readonly entrants: readonly Entrant[];
  readonly seating: readonly number[];
  readonly teams: readonly number[];
}

export const PROTOCOLS = { json: jsonLines, hypersonic };

export interface LineupOptions {
  readonly teams?: boolean;
  readonly nodes?: number;
  readonly protocol?: keyof typeof PROTOCOLS;
  readonly timeLimit: number;
  /** Whether to pass on programs' stderr as it comes. */
  readonly isWatched: boolean;
}

const either = new Intl.ListFormat('en', { type: 'disjunction' });

export function lineUp(game: Game, typed: string[], options: LineupOptions): Lineup {
  const groups = typed.map((each) => {
    const [, count = '1', name = each] = /^\s*([1-9]\d?)\s*[x×](.+)/is.exec(each) ?? [];
    return { count: Number(count), entrant: findEntrant(game, name, options) };
  });
  const entrants = groups.map(({ count, entrant }) =>
    count > 1 ? { ...entrant, name: `${count}x${entrant.name}` } : entrant,
  );
  const seating = groups.flatMap(({ count }, entrant) => Array<number>(count).fill(entrant));
  if (!options.teams) {
    if (!game.seatCounts.includes(seating.length)) {
      const { seatCounts } = game;
      const counts = game.enter
        ? `${seatCounts[0]} to ${seatCounts.at(-1)}`
        : either.format(seatCounts.map(String));
      throw new UsageError(`${game.id} is for ${counts} bots, not ${seating.length}`);
    }
    return { entrants, seating, teams: [...seating.keys()] };
  }
  if (!game.hasTeams) throw new UsageError(`${game.id} has no teams`);
  if (seating.length !== 2 && seating.length !== 4) {
    throw new UsageError('--teams needs 2 bots (a team of each) or 4 (the first two against the last two)');
  }
  const order = seating.length === 2 ? [0, 1, 0, 1] : [0, 2, 1, 3];
  return { entrants, seating: order.map((index) => at(seating, index)), teams: [0, 1, 0, 1] };
}

/** Everyone moves on by one seat a match, which keeps team-mates together. */
export function seatingFor({ seating }: Lineup, matchNumber: number): number[] {
  return seating.map((_, seat) => at(seating, (seat + matchNumber - 1) % seating.length));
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
  const name = typed.trim().toLowerCase();
  const level = LEVELS.find((each) => each === name);
  if (level) {
    return ownEntrant(level, ({ view, seat, random }) => game.chooseOrder(level, view, seat, random, nodes));
  }
  const scripts = new Map(Object.entries(SCRIPTS[game.id] ?? {}).map(([key, run]) => [`script:${key}`, run]));
  const script = scripts.get(name);
  if (script) return ownEntrant(name, script);
  const known = either.format([...LEVELS, ...scripts.keys(), 'exec:COMMAND']);
  throw new UsageError(`"${typed}" is no bot for ${game.id}. Choose ${known}`);
}
