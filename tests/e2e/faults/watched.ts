import { expect } from 'vitest';
import { isStoreUnavailable } from '../../../src/db/faults.ts';
import type { Store } from '../../../src/match/store.ts';
import { isOver, turnOf } from '../playing.ts';
import { setDeadline } from '../support/deadline.ts';
import type { Discord } from '../support/discord.ts';
import type { Person } from '../support/person.ts';
import { Seen } from '../support/seen.ts';
import { until } from '../support/until.ts';

type Stage = Discord & { store: Store };

export const STAY = '🧍';
export const CLOSED = { state: 'calledOff', callOffReason: 'unreachable', rated: false };

export const matchIdOn = (message: Seen) => Number.parseInt(message.buttons[0]?.customId.split('|')[1], 10);

/** A match seen from both ends: in the database, and in the channels. */
export class Watched {
  constructor(
    private readonly stage: Stage,
    readonly id: number,
    readonly people: Person[],
  ) {}

  get match() {
    return this.stage.store.matches.get(this.id);
  }

  /** Its public board, as the database has it. */
  get stored() {
    return this.stage.store.messages.of('match', this.id)[0];
  }

  get isPaused() {
    return this.match.deadlineKind === 'pause';
  }

  /** Whether the bot has anything left to send or delete. */
  get isBehind() {
    const { revision, shownRevision, lost } = this.stored;
    const stale = this.stage.store.staleMessages.due({ ids: [0], count: 1 }, Number.MAX_SAFE_INTEGER);
    return (revision !== shownRevision && !lost) || stale.length > 0;
  }

  get missedTurns() {
    return this.match.players.map(({ missedTurns }) => missedTurns);
  }

  /** Every public message with its buttons, oldest first, apart from the result on a thread's starter. */
  get boards() {
    return [...this.stage.world.channels.values()]
      .flatMap(({ messages }) => [...messages.values()].map((message) => new Seen(message)))
      .filter((message) => !message.isPrivate && matchIdOn(message) === this.id)
      .filter(({ buttons }) => !buttons[0].customId.startsWith('replay'))
      .filter(({ id }) => !this.stage.world.channels.has(id));
  }

  get board() {
    return this.boards.at(-1);
  }

  /** Waits until the bot has nothing more to send, and checks that this left one board, the newest. */
  async settled() {
    await until(() => !this.isBehind && this.board?.id === this.stored.messageId);
    const { boards, board, match } = this;
    expect(boards).toHaveLength(1);
    expect(board.pictures).toHaveLength(1);
    expect(isOver(board) ? 'over' : turnOf(board)).toBe(match.endedAt ? 'over' : match.turn);
    return board;
  }

  /** Everyone taps to stay where they are, and gets their receipt. */
  async playTurn() {
    const { turn } = this.match;
    const { channel } = this.board;
    for (const person of this.people) await person.tap(this.board, STAY);
    await until(() => this.match.turn === turn + 1);
    if (this.people.length > 1)
      for (const person of this.people) await person.in(channel).sees(`✓ Turn ${turn}:`);
    return this.settled();
  }

  /** Makes the deadline fall, once. */
  fall() {
    setDeadline(this.stage.store, this.id, Date.now() - 1);
  }

  /** Makes the deadline fall until the clock acts on it, since a slow machine may have time given back. */
  async runOut() {
    const { turn } = this.match;
    const hasRunOut = () => {
      const { turn: now, endedAt, deadline } = this.match;
      if (now > turn || endedAt) return true;
      if (deadline > Date.now()) this.fall();
      return false;
    };
    await until(() => {
      try {
        return this.stage.store.transaction(hasRunOut);
      } catch (error) {
        if (!isStoreUnavailable(error)) throw error;
      }
    });
  }

  /** Waits for a deadline that has fallen to be put off, and checks that it cost nobody the turn. */
  async isGivenTime() {
    const { turn } = this.match;
    await until(() => this.match.deadline > Date.now());
    expect(this.match).toMatchObject({ state: 'running', turn });
    expect(this.missedTurns).toEqual([0, 0]);
  }
}

export async function watchSolo(stage: Stage, person = stage.ann) {
  const solo = new Watched(stage, matchIdOn(await person.command('play', { level: 'easy' })), [person]);
  await solo.settled();
  return solo;
}

/** Two people at turn 2, where a missed turn no longer calls the match off. */
export async function watchDuel(
  stage: Stage,
  { people = [stage.ann, stage.bob], threads = false, pings = false, pace = 'live' } = {},
) {
  const [host, guest] = people;
  stage.store.servers.update(host.channel.server.id, { threads, pings });
  const challenge = await host.command('play', { opponent: guest, pace });
  const duel = new Watched(stage, matchIdOn(challenge), people);
  await guest.tap(challenge, 'Accept');
  await duel.settled();
  await duel.playTurn();
  return duel;
}

/** Waits until the clock has made more rounds, by running out another match's turns. */
export async function letTimePass(stage: Stage, rounds = 1) {
  const elsewhere = stage.addServer('Elsewhere');
  const other = await watchDuel(stage, { people: [stage.cat.in(elsewhere), stage.dan.in(elsewhere)] });
  for (let round = 0; round < rounds; round++) await other.runOut();
}
