// People who play as fast as they can through any number of crashes, and remember what the bot acknowledged.

import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { queueTable } from '../../../../src/features/queue/store.ts';
import { tournamentTable } from '../../../../src/features/tournament/store/tournaments.ts';
import { orderKeys, turnOf } from '../../playing.ts';
import { Seen } from '../../support/seen.ts';

/** Short matches, so that the kills fall on starts and results too. */
const RESIGN_AT_TURN = 3;

const FORMATS = ['knockout', 'swiss', 'league'];

const rest = () => sleep(40);

export class Crowd {
  readonly orders = [];
  readonly resigned = new Set<number>();
  /** The ids of those who were told that they are in the queue. */
  readonly queued = new Set<string>();
  readonly entries = [];
  /** Each pairing as it was last seen, by tournament, round and slot. */
  readonly pairings = new Map();
  /** While set, matches are played out and no new ones begun. */
  isLeaving = false;
  /** Each does the one thing that comes next for one person. */
  readonly actors = [];

  constructor(private readonly host) {
    const some = (name, count, channel?) =>
      Array.from({ length: count }, (_, index) => host.addPerson(`${name} ${index + 1}`, {}, channel));
    for (const game of ['bomber', 'tanks']) this.addPlayers(some(game, 1), { game, level: 'easy' });
    for (const pace of ['live', 'relaxed']) this.addPlayers(some(pace, 2), { pace });
    const elsewhere = host.addServer('Elsewhere');
    for (const channel of [host.general, host.general, elsewhere]) this.addSeekers(channel);
    this.addTournaments(some('Entrant', 4));
  }

  messageOf(board) {
    const message = this.host.world.channels.get(board?.channelId)?.messages.get(board.messageId);
    return message && new Seen(message);
  }

  private addPlayers([first, second], wishes) {
    const start = () => first.command('play', { ...wishes, ...(second && { opponent: second }) });
    this.actors.push(() => this.playOr(first, start));
    if (second) this.actors.push(() => this.playOr(second, rest));
  }

  /** One newcomer after another, each of whom wants exactly one match from the queue. */
  private addSeekers(channel) {
    const { store } = this.host;
    const arrive = () => this.host.addPerson('Seeker', {}, channel);
    let seeker = arrive();
    const seek = async () => {
      const person = seeker;
      const [wait] = queueTable(store).allOf(person.id);
      const card = wait?.state === 'asked' && this.messageOf(store.messages.of('wait', wait.id)[0]);
      const ready = card?.buttons?.find(({ customId }) => customId.startsWith('ready'));
      if (ready) return person.tapAsSeen(card, ready.customId);
      if (wait || store.matches.openFor(person.id).length > 0) return rest();
      if (store.history.hasPlayed(person.id)) seeker = arrive();
      else if (this.queued.has(person.id)) expect.fail('A place in the queue was lost');
      else if (!(await person.command('find')).isPrivate) this.queued.add(person.id);
    };
    this.actors.push(() => this.playOr(seeker, seek));
  }

  private addTournaments(entrants) {
    const { store, server, ann } = this.host;
    for (const entrant of entrants) this.actors.push(() => this.playOr(entrant, rest));
    this.actors.push(async () => {
      const current = tournamentTable(store).find(tournamentTable(store).currentIdsIn(server.id)[0] ?? 0);
      if (!current) {
        const format =
          FORMATS[tournamentTable(store).finishedIn(server.id, 0, 1)[0]?.id % FORMATS.length || 0];
        return this.isLeaving ? rest() : ann.command('tournament create', { format });
      }
      const tournament = this.watchPairings(current.id);
      const card = this.messageOf(store.messages.of('tournament', current.id)[0]);
      if (tournament.state !== 'open' || !card) return rest();
      const outside = entrants.find(({ id }) => !tournament.entrants.some(({ userId }) => userId === id));
      if (!outside) return ann.tapAsSeen(card, 'Start');
      expect(this.entries).not.toContain(`${current.id} ${outside.id}`);
      if (!(await outside.tapAsSeen(card, 'Join')).isPrivate)
        this.entries.push(`${current.id} ${outside.id}`);
    });
  }

  /** A round that started twice would pair other people, or give a pairing a second match with no cause. */
  watchPairings(id) {
    const tournament = tournamentTable(this.host.store).get(id);
    for (const pairing of tournament.pairings) {
      const key = [id, pairing.round, pairing.slot].join();
      const { first, second, result, matchId, replays } = this.pairings.get(key) ?? pairing;
      expect(pairing).toMatchObject({
        ...{ first, second },
        ...(result && { result }),
        ...(matchId && replays === pairing.replays && { matchId }),
      });
      this.pairings.set(key, pairing);
    }
    return tournament;
  }

  private async playOr(person, otherwise) {
    const { store } = this.host;
    const [match] = store.matches.openFor(person.id);
    if (!match) return this.isLeaving ? rest() : otherwise();
    const { seat, kind, boardId } = match.players.find(({ userId }) => userId === person.id);
    const board = this.messageOf(store.messages.find(boardId));
    if (board && kind === 'invited') return person.tapAsSeen(board, 'Accept');
    if (!board || turnOf(board) !== match.turn || orderKeys(board).length === 0) return rest();
    if (match.orders[seat]) return rest();

    const { rules: game, view } = match;
    const keys = game.pad(view, seat).flat();
    const safe = keys.filter(({ kind, look }) => kind === 'order' && look === 'plain');
    const isResigning =
      match.turn >= RESIGN_AT_TURN && match.players.find(({ userId }) => userId).seat === seat;
    if (isResigning || safe.length === 0) {
      const answer = await person.in(board.channel).resign();
      if (answer.text.includes('You resigned')) this.resigned.add(match.id);
      return;
    }
    const { emoji, input } = safe[Math.floor(Math.random() * safe.length)];
    if (!(await person.tapAsSeen(board, emoji)).isPrivate)
      this.orders.push({
        id: match.id,
        turn: match.turn,
        seat,
        order: game.readOrder(view, seat, input).order,
      });
  }
}
