import { unsettledOf } from '../../../src/features/tournament/rules/pairings.ts';
import { tournamentTable } from '../../../src/features/tournament/store/tournaments.ts';
import { setDeadline } from '../../e2e/support/deadline.ts';
import { Seen } from '../../e2e/support/seen.ts';
import { until } from '../../e2e/support/until.ts';

/** Has Ann create a tournament, and these people join it. Gives ways to watch it and to play in it. */
export async function hostTournament({ ann, store, world }, people, options) {
  const card = await ann.command('tournament create', options);
  for (const person of people) await person.tap(card, 'Join');
  const id = Number(/Tournament #(\d+)/.exec(card.text)[1]);
  const now = () => tournamentTable(store).get(id);

  /** Waits until a match's board shows its present turn. */
  const boardOf = (matchId) =>
    until(() => {
      const [{ channelId, messageId, shownTurn }] = store.messages.of('match', matchId);
      const message = world.channels.get(channelId).messages.get(messageId);
      return shownTurn === store.matches.get(matchId).turn && message && new Seen(message);
    });

  /** Waits until each of a round's matches is open. Gives their ids and their people, by seat. */
  async function round(number) {
    const open = () => unsettledOf(now());
    await until(() => now().round === number && open().every(({ matchId }) => matchId));
    return open().map(({ matchId }) => ({
      matchId,
      players: store.matches.get(matchId).players.map(({ userId }) => people.find((it) => it.id === userId)),
    }));
  }

  async function command(matchId, person, name, options = {}) {
    return person.in((await boardOf(matchId)).channel).command(name, options);
  }

  return {
    id,
    card,
    now,
    /** The card as it is now, which is a new message in each round. */
    present() {
      const [{ channelId, messageId }] = store.messages.of('tournament', id);
      const message = world.channels.get(channelId).messages.get(messageId);
      return message && new Seen(message);
    },
    boardOf,
    round,

    /** Plays a turn, so that the match is rated, and has the loser resign. */
    async lose({ matchId, players }, loser) {
      for (const player of players.filter(Boolean)) await command(matchId, player, 'move', { order: 'stay' });
      await until(() => store.matches.get(matchId).turn === 2);
      await loser.in((await boardOf(matchId)).channel).resign();
    },

    /** The other player moves, and then the time is up. */
    async stayAway({ matchId, players }, absent) {
      await command(
        matchId,
        players.find((player) => player !== absent),
        'move',
        { order: 'stay' },
      );
      setDeadline(store, matchId, Date.now());
      await until(() => store.matches.get(matchId).endedAt);
    },
  };
}
