import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_IDS } from '../../src/games/kit/game.ts';
import { at } from '../../src/lib/at.ts';
import { SECOND } from '../../src/lib/durations.ts';
import { median, percentile } from '../../src/lib/percentile.ts';
import type { StandIn } from '../../src/playground/stand-in.ts';
import { mapValues, printTable, sum } from '../support/figures.ts';
import { addPlayer, type Outcome, type Player } from '../support/player.ts';
import { RELEASE, releaseIfAny } from '../support/release.ts';
import { type Program, withRig } from '../support/rig.ts';
import { childrenOf, cpuTimeOf, memoryOf } from '../support/usage.ts';

const MATCHES = 1000;
const TAP_EVERY = 10 * SECOND;
const ONE_EXPERT_IN = 25;
const REPLAY_EVERY = 15 * SECOND;
const TURNS = { shortfuse: 20_000, [RELEASE]: 20_000, floor: 5000 };
const TAPS_PER_MEMORY_SAMPLE = 10;
const STRETCHES = 5;

/** A thousand open matches of all four games, each taking a tap every 10 s. */
export async function crowd(scale: number): Promise<void> {
  const floor = await measure('floor', scale);
  const bots: Record<string, typeof floor> = {};
  for (const program of [...releaseIfAny(), 'shortfuse' as const])
    bots[program] = await measure(program, scale);
  const runs = { floor, ...bots };
  printTable(
    mapValues(runs, ({ answers, cores }) => {
      const waits = answers.map(({ wait }) => wait);
      const count = (wanted: Outcome) => answers.filter(({ outcome }) => outcome === wanted).length;
      return {
        taps: answers.length,
        turns: count('turn'),
        'with no board': count('other'),
        refused: count('refused'),
        'over 3 s': count('unanswered'),
        'median ms': median(waits),
        '99% ms': percentile(waits, 0.99),
        'worst ms': percentile(waits, 1),
        cores,
      };
    }),
  );
  const { shortfuse, [RELEASE]: release } = bots;
  if (shortfuse && release) {
    const waitOf = ({ answers }: typeof floor, share: number) =>
      percentile(
        answers.map(({ wait }) => wait),
        share,
      );
    const shares = { median: 0.5, '99%': 0.99, worst: 1 };
    printTable({
      [`answer time, of ${RELEASE}’s`]: mapValues(
        shares,
        (share) => waitOf(shortfuse, share) / waitOf(release, share),
      ),
    });
  }
  printTable(
    mapValues(runs, ({ memory, replays }) => ({
      replays,
      'peak MB, with children': peakOf(memory),
      'over the floor': peakOf(memory) - peakOf(floor.memory),
    })),
  );
  console.log('Median MB by turn');
  printTable(mapValues(bots, ({ memory }) => memoryByStretch(memory, TURNS.shortfuse * scale)));
}

interface MemorySample {
  readonly turns: number;
  readonly own: number;
  readonly children: number;
}

function measure(program: Program, scale: number) {
  return withRig(async ({ discord, start }) => {
    const players = Array.from({ length: MATCHES }, (_, index) => {
      const level = index % ONE_EXPERT_IN === 0 ? 'expert' : 'normal';
      return addPlayer(
        discord,
        program === 'floor' ? {} : { game: at(GAME_IDS, index % GAME_IDS.length), level },
      );
    });
    const { pid } = await start(program);
    const stopReplays = program === 'floor' ? () => 0 : await askForReplays(discord);

    const memory: MemorySample[] = [];
    const answers: Promise<{ outcome: Outcome; wait: number }>[] = [];
    const before = { time: performance.now(), cpu: cpuTimeOf(pid) };
    let turns = 0;

    async function act(player: Player) {
      const sentAt = performance.now();
      const outcome = await player.act();
      if (outcome === 'turn') turns++;
      return { outcome, wait: performance.now() - sentAt };
    }

    // Taps keep to their timetable whether or not earlier ones were answered, as people's do.
    for (let tap = 0; turns < TURNS[program] * scale; tap++) {
      if (tap > MATCHES + 2 * TURNS[program] * scale) throw new Error('This machine cannot keep up');
      await sleep(Math.max(0, before.time + (tap * TAP_EVERY) / MATCHES - performance.now()));
      answers.push(act(at(players, tap % MATCHES)));
      if (tap % TAPS_PER_MEMORY_SAMPLE === 0)
        memory.push({ turns, own: memoryOf(pid), children: sum(childrenOf(pid).map(memoryOf)) });
    }
    const cores = (cpuTimeOf(pid) - before.cpu) / (performance.now() - before.time);
    return { memory, cores, replays: stopReplays(), answers: await Promise.all(answers) };
  });
}

/** Plays one match out, then asks for its replay now and then. Stopping tells how many GIFs came. */
async function askForReplays(discord: StandIn): Promise<() => number> {
  const viewer = addPlayer(discord, { level: 'easy' });
  do await viewer.act();
  while (!viewer.board || viewer.isPlaying);
  const timer = setInterval(() => viewer.tap('replay'), REPLAY_EVERY).unref();
  return () => {
    clearInterval(timer);
    const messages = [...(viewer.board?.channel.messages.values() ?? [])];
    return messages.filter(({ pictures }) => pictures[0]?.type === 'image/gif').length;
  };
}

function peakOf(memory: readonly MemorySample[]): number {
  return Math.max(...memory.map(({ own, children }) => own + children));
}

function memoryByStretch(memory: readonly MemorySample[], allTurns: number): Record<string, number> {
  const length = allTurns / STRETCHES;
  return Object.fromEntries(
    Array.from({ length: STRETCHES }, (_, stretch) => [
      `to ${Math.round((stretch + 1) * length)}`,
      median(memory.filter(({ turns }) => Math.floor(turns / length) === stretch).map(({ own }) => own)),
    ]),
  );
}
