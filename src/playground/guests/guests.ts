import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../lib/durations.ts';
import type { Actions } from '../client/actions.ts';
import type { Channel } from '../world/model.ts';
import { Refusal } from '../world/refusal.ts';
import type { World } from '../world/world.ts';
import { Guest } from './guest.ts';

/** Few enough to leave a seat for each of the playground's players. */
const NAMES =
  'Otter Badger Crow Dingo Egret Fox Gecko Heron Ibis Jackal Koala Lynx Mole Newt Quail Robin Seal Toad Wren Yak';

/** The rest come one by one, while the first round is played. */
const EARLY = 15;
const LATE_EVERY = 12 * SECOND;
const CHANCE_OF_A_BREAK = 0.015;
const BREAK = 30 * SECOND;

export function addGuests(world: World): void {
  for (const name of NAMES.split(' ')) world.addUser(`${name} (guest)`, { isGuest: true });
}

/** The made-up guests. They are in one channel at a time, and join each party there until they are sent home. */
export class Guests {
  private stay?: { channel: Channel; end: AbortController };

  constructor(
    private readonly world: World,
    private readonly actions: Actions,
  ) {}

  /** Nothing, where they cannot come. */
  stateIn(channel: Channel): 'here' | 'away' | undefined {
    if (channel.recipients || this.users().length === 0) return undefined;
    return this.stay?.channel === channel ? 'here' : 'away';
  }

  /** One of them starts a party, unless one is on. */
  async invite(channel: Channel): Promise<void> {
    if (this.stateIn(channel) !== 'away') return;
    const guests = this.users().map((user) => new Guest(this.actions, user, channel));
    const hosting = guests[0]?.host();
    this.sendHome();
    const end = new AbortController();
    setMaxListeners(guests.length, end.signal);
    this.stay = { channel, end };
    for (const [index, guest] of guests.entries()) {
      const delay = index < EARLY ? (index * SECOND) / 2 : (index - EARLY + 2) * LATE_EVERY;
      void attend(guest, delay, end.signal);
    }
    await hosting;
  }

  sendHome(): void {
    this.stay?.end.abort();
    this.stay = undefined;
    this.world.emit('change');
  }

  private users() {
    return [...this.world.users.values()].filter(({ isGuest }) => isGuest);
  }
}

async function attend(guest: Guest, delay: number, signal: AbortSignal): Promise<void> {
  const pause = (time: number) => sleep(time, undefined, { signal, ref: false }).catch(() => {});
  const think = () => pause((0.5 + 1.5 * Math.random()) * SECOND);

  async function act(): Promise<void> {
    if (!guest.isOnField && !guest.isInLine) return guest.join();
    if (!guest.hasToMove) return;
    // A tap just as a turn opens would be taken for a double tap.
    await think();
    if (Math.random() > CHANCE_OF_A_BREAK) return guest.move(await guest.choose());
    await guest.leave();
    await pause(BREAK);
  }

  for (await pause(delay); !signal.aborted; await think()) await act().catch(shrug);
  await guest.leave().catch(shrug);
}

/** A button can go between a look and a tap. */
function shrug(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}
