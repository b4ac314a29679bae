import { statSync } from 'node:fs';
import { at } from '../../src/lib/at.ts';
import { median } from '../../src/lib/percentile.ts';
import { mapValues, printTable } from '../support/figures.ts';
import { writePast } from '../support/past.ts';
import { type Outcome, Player } from '../support/player.ts';
import { type Rig, withRig } from '../support/rig.ts';

const MATCHES = 1_000_000;
const MATCHES_PER_PERSON = 10;
const STARTS = 7;
const TRIES = 300;

/** A server with a million finished matches, against one with a tenth of that. */
export function history(scale: number): Promise<void> {
  return withRig((smallRig) =>
    withRig(async (largeRig) => {
      const [small, large] = [furnish(smallRig, (MATCHES * scale) / 10), furnish(largeRig, MATCHES * scale)];
      const rows: Record<string, number[]> = {};
      for (const [name, { times, run }] of Object.entries(TRIALS)) {
        const taken: [number[], number[]] = [[], []];
        // By turns, so that whatever else the machine is doing weighs on both alike.
        for (let round = 0; round < times; round++)
          for (const [index, server] of [small, large].entries())
            at(taken, index).push(await run(server, round));
        rows[`${name} ms`] = taken.map(median);
      }
      rows['database MB'] = [smallRig, largeRig].map(({ databasePath }) => statSync(databasePath).size / 1e6);
      printTable(
        mapValues(rows, (pair) => ({
          [`${small.matches} matches`]: at(pair, 0),
          [`${large.matches} matches`]: at(pair, 1),
          ratio: at(pair, 1) / at(pair, 0),
        })),
      );
    }),
  );
}

type Furnished = ReturnType<typeof furnish>;

function furnish(rig: Rig, wanted: number) {
  const { world, general } = rig.discord;
  const matches = Math.round(wanted);
  const users = Array.from({ length: matches / MATCHES_PER_PERSON }, (_, index) =>
    world.addUser(`Player ${index}`),
  );
  const userIds = users.map(({ id }) => id);
  writePast(rig.databasePath, general, userIds, matches);
  const sample = Array.from(
    { length: TRIES },
    (_, index) => new Player(rig.discord, at(users, Math.floor((index * users.length) / TRIES)), general),
  );
  return { rig, matches, sample, keenest: at(sample, 0) };
}

/** Each gives the milliseconds that one try took. */
const TRIALS: Record<string, { times: number; run(server: Furnished, round: number): Promise<number> }> = {
  'start-up': { times: STARTS, run: async ({ rig }) => (await rig.start('shortfuse')).startUp },
  '/play': { times: TRIES, run: ({ sample }, round) => timeAct(at(sample, round), 'started') },
  'a tap': { times: TRIES, run: ({ sample }, round) => timeAct(at(sample, round), 'turn') },
  '/leaderboard': { times: TRIES, run: ({ sample }, round) => timeCommand(at(sample, round), 'leaderboard') },
  '/profile': { times: TRIES, run: ({ sample }, round) => timeCommand(at(sample, round), 'profile') },
  'the keenest’s /profile': { times: TRIES, run: ({ keenest }) => timeCommand(keenest, 'profile') },
};

async function timeAct(player: Player, expected: Outcome): Promise<number> {
  const start = performance.now();
  const outcome = await player.act();
  if (outcome !== expected) throw new Error(`Expected ${expected}, not ${outcome}`);
  return performance.now() - start;
}

async function timeCommand(player: Player, name: string): Promise<number> {
  const start = performance.now();
  const message = (await player.command(name))?.message;
  if (!message || message.privateTo) throw new Error(`/${name} failed: ${message?.content}`);
  return performance.now() - start;
}
