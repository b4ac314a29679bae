import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Party, partyTable } from '../../src/features/party/store/parties.ts';
import { FEATURES } from '../../src/features.ts';
import { randomStream } from '../../src/games/kit/random.ts';
import { at } from '../../src/lib/at.ts';
import { SECOND } from '../../src/lib/durations.ts';
import { onField } from '../../src/match/rules/players.ts';
import { LONGEST_BEAT } from '../../src/match/rules/time-control.ts';
import { openStore, type Store } from '../../src/match/store.ts';
import type { Interceptor } from '../../src/playground/api/rest.ts';
import type { Actions } from '../../src/playground/client/actions.ts';
import { Guest, showIn } from '../../src/playground/guests/guest.ts';
import type { StandIn } from '../../src/playground/stand-in.ts';
import { ownCpuTime, printTable, sum } from '../support/figures.ts';
import { addPlayer } from '../support/player.ts';
import { withRig } from '../support/rig.ts';
import { cpuTimeOf } from '../support/usage.ts';

const FULL = 24;
const RUSH = 200;
const PARTIES = 20;
const DUELS = 20;
const TURNS = 15;
const SHORTEST_TURN = 6 * SECOND;
const MOST_TRIES = 10;
const TOO_MANY_REQUESTS = 429;

/** Waits in milliseconds, by what was waited for. Infinity if unanswered, and NaN if refused. */
type Waits = Record<'Play' | 'tap' | 'turn closed' | 'boards sent' | 'duel', number[]>;

/** Parties under all of Discord's rate limits: one that 200 rush into, then twenty full ones beside duels. */
export async function party(scale: number): Promise<void> {
  const turns = Math.min(TURNS, Math.max(2, Math.round(TURNS * scale)));
  await measure({ parties: 1, people: RUSH, joinWithin: 5 * SECOND, duels: 0, turns });
  await measure({ parties: PARTIES, people: FULL, joinWithin: 12 * SECOND, duels: DUELS, turns });
}

function measure(size: Record<'parties' | 'people' | 'joinWithin' | 'duels' | 'turns', number>) {
  const requests: { line: string; status: number; time: number }[] = [];
  const intercept: Interceptor = ({ method, path }, apply) => {
    const reply = apply();
    requests.push({ line: `${method} ${path}`, status: reply.status, time: Date.now() });
    return reply;
  };
  const waits: Waits = { Play: [], tap: [], 'turn closed': [], 'boards sent': [], duel: [] };

  return withRig(
    async ({ discord, databasePath, start }) => {
      const { pid } = await start('shortfuse');
      const store = openStore(databasePath, FEATURES);
      const before = { bot: cpuTimeOf(pid), own: ownCpuTime(), time: Date.now() };
      const over = new AbortController();
      const duels = spread(Array.from({ length: size.duels }), 2 * SECOND, () =>
        duel(discord, waits, over.signal),
      );
      const parties = await spread(Array.from({ length: size.parties }), SHORTEST_TURN, async () => {
        const room = new Room(discord, store, waits, size.people);
        const seating = await room.fill(size.joinWithin);
        const from = await room.countdown();
        const firstTurn = room.round.turn;
        for (let turn = 1; turn <= size.turns; turn++) await room.playTurn();
        const edit = `PATCH /channels/${room.channel.id}/`;
        return {
          ...seating,
          turns: room.round.turn - firstTurn,
          edits: requests.filter(({ line, time }) => time > from && line.startsWith(edit)).length,
        };
      }).finally(() => over.abort());
      await duels;
      store.close();

      console.log(`${size.parties} × ${size.people} people, ${size.duels} duels, ${size.turns} turns`);
      const measured = Object.entries(waits).filter(([, times]) => times.length > 0);
      printTable(Object.fromEntries(measured.map(([name, times]) => [name, summary(times)])));
      const total = (key: keyof (typeof parties)[number]) => sum(parties.map((each) => each[key]));
      printTable({
        all: {
          seated: total('seated'),
          'in line': total('inLine'),
          'not once': total('notOnce'),
          'channel edits a turn': total('edits') / total('turns'),
          'follow-ups': requests.filter(({ line }) => line.startsWith('POST /webhooks/')).length,
          '429s': requests.filter(({ status }) => status === TOO_MANY_REQUESTS).length,
          'wall s': (Date.now() - before.time) / SECOND,
          'bot cpu s': (cpuTimeOf(pid) - before.bot) / SECOND,
          'stand-in cpu s': (ownCpuTime() - before.own) / SECOND,
          load: at(loadavg(), 0),
        },
      });
    },
    { rateLimits: true, intercept },
  );
}

/** A channel with a party in it. */
class Room {
  readonly channel;
  private readonly guests: Guest[];
  private lastTapAt = 0;

  constructor(
    { world, general, actions }: StandIn,
    private readonly store: Store,
    private readonly waits: Waits,
    people: number,
  ) {
    this.channel = world.addChannel(general.server, `party-${world.channels.size}`);
    const press: Actions['press'] = async (user, message, id) => {
      const sentAt = Date.now();
      this.lastTapAt = sentAt;
      const answer = await actions.press(user, message, id);
      // A note such as "busy" has no buttons.
      const wait = answer?.message?.rows.length ? Date.now() - sentAt : NaN;
      waits[id.startsWith('partyPlay') ? 'Play' : 'tap'].push(answer ? wait : Infinity);
      return answer;
    };
    const timed = { press, command: actions.command.bind(actions), dismiss: actions.dismiss.bind(actions) };
    this.guests = Array.from({ length: people }, () => {
      const user = world.addUser(`Guest ${world.users.size}`);
      const random = randomStream('bench', user.id);
      return new Guest(timed, user, this.channel, () => random.fraction());
    });
  }

  private get party() {
    const isHere = ({ matchId }: Party) =>
      this.store.messages.of('match', matchId ?? 0).some(({ channelId }) => channelId === this.channel.id);
    return at(partyTable(this.store).inServer(this.channel.server.id, 'running').filter(isHere), 0);
  }

  get round() {
    return this.store.matches.get(this.party.matchId ?? 0);
  }

  /** Whoever is turned away tries again. */
  async fill(within: number) {
    const host = at(this.guests, 0);
    await insist(
      () => host.host(),
      () => !!showIn(this.channel),
    );
    await spread(this.guests, within, (guest) =>
      insist(
        () => guest.join(),
        () => guest.isOnField || guest.isInLine,
      ),
    );
    const seated = onField(this.round).flatMap(({ userId }) => userId ?? []);
    const inLine = partyTable(this.store)
      .lineOf(this.party.id)
      .map(({ id }) => id);
    const placesOf = ({ user }: Guest) => [...seated, ...inLine].filter((id) => id === user.id).length;
    const notOnce = this.guests.filter((guest) => placesOf(guest) !== 1).length;
    return { seated: seated.length, inLine: inLine.length, notOnce };
  }

  /** Gives the time by which turn 1 has been shown. */
  async countdown(): Promise<number> {
    const opensAt = this.round.turnOpenedAt ?? 0;
    await until(() => (showIn(this.channel)?.editedAt ?? 0) >= opensAt);
    return Date.now();
  }

  /** Everyone taps within one second, and a third first arm a throw. Lateness counts from when the rules say that the turn closes. */
  async playTurn(): Promise<void> {
    const { round } = this;
    const openedAt = round.turnOpenedAt ?? 0;
    const seated = onField(round).map(({ userId }) => userId);
    const playing = this.guests.filter(({ user, own }) => own && seated.includes(user.id));
    await spread(playing, SECOND, (guest) =>
      guest.move((playing.indexOf(guest) + round.turn) % 3 ? [] : ['throw']),
    );
    const now = () => this.store.matches.get(round.id);
    const { turn, deadline } = now();
    const soonest = Math.min(openedAt + LONGEST_BEAT, Math.max(openedAt + SHORTEST_TURN, this.lastTapAt));
    const dueAt = turn === round.turn ? (deadline ?? 0) : soonest;
    await until(() => now().turn > round.turn || !!now().endedAt);
    const closedAt = now().turn > round.turn ? (now().turnOpenedAt ?? Infinity) : Infinity;
    const editTimes = () =>
      [showIn(this.channel), ...playing.map(({ own }) => own)].map((board) => board?.editedAt ?? 0);
    const isSent = await until(() => Math.min(...editTimes()) >= closedAt);
    this.waits['turn closed'].push(closedAt - dueAt);
    this.waits['boards sent'].push(isSent ? Math.max(...editTimes()) - dueAt : Infinity);
  }
}

/** Against Normal, with a tap every 2 s. */
async function duel(discord: StandIn, waits: Waits, signal: AbortSignal): Promise<void> {
  const player = addPlayer(discord, { level: 'normal' });
  while (!signal.aborted) {
    const sentAt = Date.now();
    const outcome = await player.act();
    const wait = outcome === 'refused' ? NaN : Date.now() - sentAt;
    waits.duel.push(outcome === 'unanswered' ? Infinity : wait);
    await sleep(2 * SECOND);
  }
}

/** Starts each evenly within a time, without waiting for those before. */
function spread<Item, Result>(items: Item[], time: number, run: (item: Item) => Promise<Result>) {
  return Promise.all(items.map((item, index) => sleep((index * time) / items.length).then(() => run(item))));
}

async function insist(act: () => Promise<void>, isDone: () => boolean): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES && !isDone(); tries++) {
    await act();
    if (!isDone()) await sleep(2 * SECOND);
  }
}

/** Whether it came true within two turns. */
async function until(holds: () => boolean): Promise<boolean> {
  for (const giveUpAt = Date.now() + 2 * LONGEST_BEAT; !holds(); await sleep(SECOND / 10))
    if (Date.now() > giveUpAt) return false;
  return true;
}

function summary(times: number[]) {
  const ended = times.filter(Number.isFinite).sort((a, b) => a - b);
  return {
    count: times.length,
    unanswered: times.filter((time) => time === Infinity).length,
    refused: times.filter(Number.isNaN).length,
    'median ms': ended[ended.length >> 1] ?? Infinity,
    'worst ms': ended.at(-1) ?? Infinity,
  };
}
