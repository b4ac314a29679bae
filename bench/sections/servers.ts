import { at } from '../../src/lib/at.ts';
import { SECOND } from '../../src/lib/durations.ts';
import { printTable } from '../support/figures.ts';
import { withRig } from '../support/rig.ts';
import { cpuTimeOf, memoryOf } from '../support/usage.ts';

const SERVERS = 10_000;
const CHANNELS_PER_SERVER = 30;
const CHAT_BATCHES = 100;
const MESSAGES_PER_BATCH = 500;

/** What servers cost while nobody plays in them: their channels in memory, and hearing their chat. */
export async function servers(scale: number): Promise<void> {
  const many = Math.round(SERVERS * scale);
  printTable({ '1 server': await measure(1, scale), [`${many} servers`]: await measure(many, scale) });
}

function measure(count: number, scale: number) {
  return withRig(async ({ discord: { world, actions, general }, start }) => {
    const others = Array.from({ length: count - 1 }, (_, index) => world.addServer(`Server ${index}`));
    const channels = [general.server, ...others].flatMap((server) =>
      Array.from({ length: CHANNELS_PER_SERVER }, (_, index) => world.addChannel(server, `room-${index}`)),
    );
    const { pid, startUp } = await start('shortfuse');
    const idleMemory = memoryOf(pid);

    const user = world.addUser('Talker');
    const cpuBefore = cpuTimeOf(pid);
    let messages = 0;
    for (let batch = 0; batch < CHAT_BATCHES * scale; batch++) {
      const channel = at(channels, (batch * CHANNELS_PER_SERVER) % channels.length);
      for (let said = 0; said < MESSAGES_PER_BATCH; said++, messages++) actions.chat(user, channel, 'Hello');
      // Its answer shows that the bot has heard everything before it.
      await actions.command(user, channel, 'resign');
    }
    return {
      'start-up s': startUp / SECOND,
      'idle MB': idleMemory,
      'MB after chat': memoryOf(pid),
      'CPU ms/chat message': (cpuTimeOf(pid) - cpuBefore) / messages,
    };
  });
}
