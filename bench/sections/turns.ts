import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_IDS } from '../../src/games/kit/game.ts';
import { at } from '../../src/lib/at.ts';
import { SECOND } from '../../src/lib/durations.ts';
import type { Values } from '../../src/playground/client/actions.ts';
import type { Ask, Executed } from '../probe.ts';
import { mapValues, ownCpuTime, printTable, sum } from '../support/figures.ts';
import { addPlayer, type Player } from '../support/player.ts';
import { sharesByPart } from '../support/profile.ts';
import { RELEASE, releaseIfAny } from '../support/release.ts';
import { type Program, type Rig, withRig } from '../support/rig.ts';
import { cpuTimeOf } from '../support/usage.ts';

const PLAYERS = 50;
const WARM_UP_TURNS = 2000;
const LENGTH = 10 * SECOND;
/** The programs take turns in so many rounds, so that a change in the machine's speed falls on both. */
const ROUNDS = 5;
const COUNTED_TURNS = 3000;
const LONE_TURNS = 21;

type Contender = Awaited<ReturnType<typeof warmUp>>;

/** Whole turns against Normal, with everyone tapping as fast as they are answered. */
export async function turns(scale: number): Promise<void> {
  const programs = [...releaseIfAny(), 'shortfuse' as const];
  const floor = await sideBySide(['floor'], {}, scale, async (bot) => speedOf(bot));
  const runs: Record<string, Awaited<ReturnType<typeof examine>>> = {};
  for (const game of GAME_IDS) {
    const results = await sideBySide(programs, { game, level: 'normal' }, scale, (bot) =>
      examine(bot, scale),
    );
    for (const [index, result] of results.entries()) runs[`${game}, ${programs[index]}`] = result;
  }

  const floorSpeed = at(floor, 0);
  printTable(
    mapValues({ floor: floorSpeed, ...mapValues(runs, ({ speed }) => speed) }, (speed, name) => {
      const { perSecond, botCpu, driverCpu } = speed;
      const release = runs[name.replace('shortfuse', RELEASE)];
      return {
        'turns/s': perSecond,
        'of the floor': perSecond / floorSpeed.perSecond,
        'bot’s CPU ms/turn': botCpu,
        ...(release && { [`of ${RELEASE}’s`]: botCpu / release.speed.botCpu }),
        'bot’s cores': (botCpu * perSecond) / SECOND,
        'stand-in’s cores': (driverCpu * perSecond) / SECOND,
      };
    }),
  );
  printTable(mapValues(runs, ({ counts }) => counts));
  console.log('Percent of the main thread’s busy time');
  printTable(mapValues(runs, ({ parts }) => parts));
  console.log(`The statements of a lone turn of ${GAME_IDS[0]}`);
  for (const { source } of runs[`${GAME_IDS[0]}, shortfuse`]?.lone ?? [])
    console.log(`  ${source.replace(/\s+/g, ' ').trim().slice(0, 100)}`);
}

/** Starts the programs, times them by turns, and then reports on each. */
function sideBySide<T>(
  programs: readonly Program[],
  wishes: Values,
  scale: number,
  report: (bot: Contender) => Promise<T>,
  ready: readonly Contender[] = [],
): Promise<T[]> {
  return withRig(async (rig) => {
    const bots = [...ready, await warmUp(rig, at(programs, ready.length), wishes, scale)];
    if (bots.length < programs.length) return sideBySide(programs, wishes, scale, report, bots);
    for (let round = 0; round < ROUNDS; round++)
      for (const bot of bots) await time(bot, (LENGTH * scale) / ROUNDS);
    const reports: T[] = [];
    for (const bot of bots) reports.push(await report(bot));
    return reports;
  });
}

async function warmUp({ discord, start }: Rig, program: Program, wishes: Values, scale: number) {
  const players = Array.from({ length: PLAYERS }, () => addPlayer(discord, wishes));
  const { pid, ask } = await start(program);
  await tapFlatOut(players, (played) => played < WARM_UP_TURNS * scale);
  return { players, pid, ask, spent: { played: 0, time: 0, botCpu: 0, driverCpu: 0 } };
}

function tapFor(players: readonly Player[], length: number): Promise<number> {
  const end = performance.now() + length;
  return tapFlatOut(players, (played) => played === 0 || performance.now() < end);
}

async function time({ players, pid, spent }: Contender, length: number): Promise<void> {
  const before = { time: performance.now(), botCpu: cpuTimeOf(pid), driverCpu: ownCpuTime() };
  spent.played += await tapFor(players, length);
  spent.time += performance.now() - before.time;
  spent.botCpu += cpuTimeOf(pid) - before.botCpu;
  spent.driverCpu += ownCpuTime() - before.driverCpu;
}

function speedOf({ spent: { played, time, botCpu, driverCpu } }: Contender) {
  return { perSecond: (played * SECOND) / time, botCpu: botCpu / played, driverCpu: driverCpu / played };
}

/** Profiling and counting slow the bot, so each has a stretch of its own after the timing. */
async function examine(bot: Contender, scale: number) {
  const { players, ask } = bot;
  await ask('startProfile');
  await tapFor(players, (LENGTH * scale) / 2);
  const parts = sharesByPart(await ask('stopProfile'));

  await ask('statements');
  // Long enough for every match to end, since they began together.
  const played = await tapFlatOut(players, (played) => played < COUNTED_TURNS * scale);
  const all = await ask('statements');
  const lone = await medianLoneTurn(players, ask);
  const commitsIn = (executed: Executed[]) => sum(executed.map(({ commits }) => +commits));
  const counts = {
    'statements, a lone turn': lone.length,
    'its commits': commitsIn(lone),
    'all statements/turn': all.length / played,
    'all commits/turn': commitsIn(all) / played,
  };
  return { speed: speedOf(bot), parts, counts, lone };
}

/** With nobody to share a commit with. The median leaves out a match's end and the rounds of upkeep. */
async function medianLoneTurn(players: readonly Player[], ask: Ask): Promise<Executed[]> {
  // The rush has left old boards to fold and delete, at the pace of the rate limit.
  do await sleep(SECOND);
  while ((await ask('statements')).some(({ source }) => /^\s*(UPDATE|DELETE FROM) \w+Messages/.test(source)));
  const turns: Executed[][] = [];
  for (let others = 0; turns.length < LONE_TURNS; ) {
    if (others > players.length) throw new Error('Hardly any tap plays a turn');
    const outcome = await at(players, others % players.length).act();
    const executed = await ask('statements');
    if (outcome === 'turn') turns.push(executed);
    else if (outcome !== 'started') others++;
  }
  return at(
    turns.sort((a, b) => a.length - b.length),
    (LONE_TURNS - 1) / 2,
  );
}

/** Returns the turns played. Starting the next match takes time too, but counts for nothing. */
export async function tapFlatOut(
  players: readonly Player[],
  goesOn: (played: number) => boolean,
): Promise<number> {
  let played = 0;
  await Promise.all(
    players.map(async (player) => {
      while (goesOn(played)) if ((await player.act()) === 'turn') played++;
    }),
  );
  return played;
}
