import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { GAME_IDS } from '../../src/games/kit/game.ts';
import { findGame } from '../../src/games/list.ts';
import { at } from '../../src/lib/at.ts';
import { MINUTE, SECOND } from '../../src/lib/durations.ts';
import { packagePath } from '../../src/lib/package-path.ts';
import { median, percentile } from '../../src/lib/percentile.ts';
import { playMatch, type Sandbox, startSandbox } from '../../src/sandbox/index.ts';
import { mapValues, printTable } from '../support/figures.ts';
import { addPlayer, type Player } from '../support/player.ts';
import { type Rig, withRig } from '../support/rig.ts';

const EXAMPLE_MATCHES = 10;
const BOTS = 20;
const PEOPLE = 100;
const TAP_EVERY = 5 * SECOND;
const WARM_UP = 10 * SECOND;
const WITHOUT = 40 * SECOND;
const LONGEST_LADDER = 5 * MINUTE;

/** Sorting uses no fuel, so it takes the whole second and costs a child. In seat 0 it behaves, to pass its trial. */
const WORST = `export default function (turn) {
  if (turn.seat === 0) return turn.legalOrders[0];
  const numbers = Array.from({ length: 5e4 }, Math.random);
  for (;;) numbers.slice().sort();
}`;

const PROGRESS = `SELECT count(*) AS uploaded, count(rating) AS rated,
  (SELECT count(*) FROM ownBotMatches) AS matches,
  (SELECT count(*) FROM ownBotMatches WHERE loserLog LIKE '%Out of time%') AS "lost on time"
  FROM ownBots`;

type Progress = Record<'uploaded' | 'rated' | 'matches' | 'lost on time', number>;

/** Players' own bots: the example's turn, a ladder settling, and people's taps while it does. */
export async function bots(scale: number): Promise<void> {
  const example = readFileSync(packagePath('examples/beats-normal.js'), 'utf8');
  const turns = await timeTurns(example, Math.ceil(EXAMPLE_MATCHES * scale));
  printTable({
    'the example': { turns: turns.length, 'median ms': median(turns), '99% ms': percentile(turns, 0.99) },
  });

  await withRig(async (rig) => {
    const people = Array.from({ length: PEOPLE }, (_, index) =>
      addPlayer(rig.discord, { game: at(GAME_IDS, index % GAME_IDS.length), level: 'normal' }),
    );
    const sources = [WORST, ...Array<string>(Math.ceil((BOTS - 1) * scale)).fill(example)];
    const authors = sources.map((source) => ({ source, author: addPlayer(rig.discord) }));
    await rig.start('shortfuse');
    for (const person of people) await person.act();
    await tapsDuring(sleep(WARM_UP * scale), people);

    const without = await tapsDuring(sleep(WITHOUT * scale), people);
    const ladder = settle(rig, authors, LONGEST_LADDER * Math.max(1, scale));
    const during = await tapsDuring(ladder, people);
    const progress = await ladder;
    const state = progress.rated === sources.length ? 'settled' : 'NOT settled';
    printTable({ [`ladder of ${sources.length}, ${state}`]: progress });
    printTable({ 'without the ladder': without, 'with it': during });
    const shares = { median: 'median ms', '99%': '99% ms' } as const;
    printTable({ 'with, over without': mapValues(shares, (name) => during[name] / without[name]) });
  });
}

/** By the clock, from asking the sandbox to its answer. */
async function timeTurns(source: string, matches: number): Promise<number[]> {
  const real = startSandbox();
  const times: number[] = [];
  const sandbox: Sandbox = {
    ...real,
    async run(turn) {
      const askedAt = performance.now();
      const result = await real.run(turn);
      if (result.fault) throw new Error(`The example had a fault: ${result.fault.message}`);
      times.push(performance.now() - askedAt);
      return result;
    },
  };
  try {
    const seats = [{ source }, { level: 'normal' }] as const;
    for (let match = 0; match < matches; match++)
      await playMatch({ game: findGame('bomber'), seed: `bench ${match}`, seats, sandbox, priority: 'live' });
  } finally {
    real.stop();
  }
  // The first includes starting the child.
  return times.slice(1);
}

/** Uploads each bot once the one before has passed, and waits until all are rated or the time is up. */
async function settle(rig: Rig, authors: readonly { source: string; author: Player }[], longest: number) {
  const database = new Database(rig.databasePath, { readonly: true });
  const startedAt = performance.now();
  const statement = database.prepare<[], Progress>(PROGRESS);
  const progress = () => statement.get() as Progress;
  const hasTime = () => performance.now() - startedAt < longest;
  try {
    for (const [index, { source, author }] of authors.entries()) {
      if (!hasTime()) break;
      const file = { name: 'bot.js', data: Buffer.from(source) };
      await author.command('bot upload', { name: `Bot ${index + 1}`, file });
      while (progress().uploaded <= index && hasTime()) await sleep(100);
    }
    while (progress().rated < authors.length && hasTime()) await sleep(SECOND);
    return { ...progress(), seconds: (performance.now() - startedAt) / SECOND };
  } finally {
    database.close();
  }
}

/** Taps keep to their timetable whether or not earlier ones were answered, as people's do. */
async function tapsDuring(work: Promise<unknown>, people: readonly Player[]) {
  let isOver = false;
  void Promise.allSettled([work]).then(() => {
    isOver = true;
  });
  async function act(person: Player) {
    const sentAt = performance.now();
    const outcome = await person.act();
    return { outcome, wait: performance.now() - sentAt };
  }

  const startedAt = performance.now();
  const taps: ReturnType<typeof act>[] = [];
  while (!isOver) {
    taps.push(act(at(people, taps.length % people.length)));
    await sleep(Math.max(0, startedAt + (taps.length * TAP_EVERY) / people.length - performance.now()));
  }
  const answers = await Promise.all(taps);
  const waits = answers.map(({ wait }) => wait);
  return {
    taps: answers.length,
    refused: answers.filter(({ outcome }) => outcome === 'refused').length,
    'over 3 s': answers.filter(({ outcome }) => outcome === 'unanswered').length,
    'median ms': median(waits),
    '99% ms': percentile(waits, 0.99),
  };
}
