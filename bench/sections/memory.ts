import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_IDS } from '../../src/games/kit/game.ts';
import { at } from '../../src/lib/at.ts';
import { MINUTE } from '../../src/lib/durations.ts';
import { median } from '../../src/lib/percentile.ts';
import type { StandIn } from '../../src/playground/stand-in.ts';
import { printTable } from '../support/figures.ts';
import { Player } from '../support/player.ts';
import { withRig } from '../support/rig.ts';
import { memoryOf } from '../support/usage.ts';

const TURNS = 100_000;
/** So few, that the bot's caches of 16,000 people are full before the last half. */
const TURNS_A_VISIT = 2;
const AT_ONCE = 20;
const STRETCHES = 10;
const BETWEEN_SAMPLES = 100;

/** The most that a flat last half may grow, in megabytes. What is held moves far less by chance than what is resident. */
const FLAT = { held: 3, resident: 15 };

/** People who come once, each to a new channel, thread or direct message, play a little and resign. */
export function memory(scale: number): Promise<void> {
  return withRig(async ({ discord, start }) => {
    const { pid, ask } = await start('shortfuse');
    const stretches: { turns: number; people: number; resident: number; peak: number; held: number }[] = [];
    let [turns, people] = [0, 0];

    for (let stretch = 1; stretch <= STRETCHES; stretch++) {
      const samples = [memoryOf(pid)];
      const timer = setInterval(() => samples.push(memoryOf(pid)), BETWEEN_SAMPLES).unref();
      await Promise.all(
        Array.from({ length: AT_ONCE }, async () => {
          while (turns < (TURNS * scale * stretch) / STRETCHES) {
            if (people > AT_ONCE * STRETCHES + 2 * turns) throw new Error('Most visits play no turn');
            const played = await visit(discord, people++);
            turns += played;
          }
        }),
      ).finally(() => clearInterval(timer));
      const held = await ask('memoryHeld');
      stretches.push({ turns, people, resident: median(samples), peak: Math.max(...samples), held });
    }

    printTable(
      Object.fromEntries(
        stretches.map(({ turns, people, resident, peak, held }) => [
          `to turn ${turns}`,
          { people, 'median resident MB': resident, 'peak MB': peak, 'held MB': held },
        ]),
      ),
    );
    const growthOf = (kind: keyof typeof FLAT) =>
      at(stretches, STRETCHES - 1)[kind] - at(stretches, STRETCHES / 2 - 1)[kind];
    const [held, resident] = [growthOf('held'), growthOf('resident')];
    console.log(
      `The last half is ${held <= FLAT.held && resident <= FLAT.resident ? 'flat' : 'NOT flat'}:`,
      `held grew by ${held.toFixed(1)} MB (at most ${FLAT.held}),`,
      `resident by ${resident.toFixed(1)} MB (at most ${FLAT.resident}).`,
      `The peak is ${Math.round(Math.max(...stretches.map(({ peak }) => peak)))} MB.`,
    );
    if (scale < 1) console.log('A shorter run leaves the caches unfilled, so it cannot show a level.');
  });
}

/** Gives the turns played. Afterwards a channel is deleted and a thread is archived; a direct message stays. */
async function visit(discord: StandIn, number: number): Promise<number> {
  const { world, general } = discord;
  const user = world.addUser(`Visitor ${number}`);
  const places = [
    () => world.directChannel(user),
    () => world.addThread(general, user.name),
    () => world.addChannel(general.server, `room-${number}`),
  ];
  const channel = at(places, number % places.length)();
  const game = at(GAME_IDS, number % GAME_IDS.length);
  const player = new Player(discord, user, channel, { game, level: 'normal' });

  let played = 0;
  await player.act();
  for (let tap = 0; tap < TURNS_A_VISIT && player.isPlaying; tap++)
    if ((await player.act()) === 'turn') played++;
  if (player.isPlaying) await player.resign();
  // Results that queued up behind the rate limit would be taken for growth.
  for (const end = performance.now() + MINUTE; player.isPlaying; await sleep(BETWEEN_SAMPLES))
    if (performance.now() > end) throw new Error(`No result came for: ${player.board?.content}`);

  channel.messages.clear();
  if (channel.thread) world.updateThread(channel, { archived: true });
  else if (!channel.recipients) world.deleteChannel(channel);
  return played;
}
