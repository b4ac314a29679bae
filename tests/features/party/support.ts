import type { Services } from '../../../src/discord/services.ts';
import { directParties } from '../../../src/features/party/chores.ts';
import { peopleOnField } from '../../../src/features/party/running/seats.ts';
import { FEATURES } from '../../../src/features.ts';
import { randomStream } from '../../../src/games/kit/random.ts';
import { expire } from '../../../src/match/deadlines.ts';
import { submit } from '../../../src/match/submit.ts';
import { blankReplays } from '../../e2e/support/blank-replays.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { setDeadline } from '../../e2e/support/deadline.ts';
import { until } from '../../e2e/support/until.ts';

/** The real bot under Discord's limits, with time that passes only when a test says so. */
export async function openVenue() {
  blankReplays();
  let services: Services;
  const listener = { chores: [(given) => (services = given)] };
  const bot = await openBot({ rateLimits: true, parts: { features: [...FEATURES, listener] } });
  const { store } = bot;
  const round = () => store.matches.get(store.sql.number('SELECT max(id) FROM matches', {}));
  const settled = () => until(() => store.messages.idsBehind(services.shards, Date.now()).length === 0);

  /** A jump of the host's own clock would count as an absence, so what is stored moves back instead. */
  async function pass(time: number) {
    await settled();
    bot.advanceClock(time);
    store.transaction(() => {
      store.sql.run(
        `UPDATE matches SET deadline = deadline - :time, turnOpenedAt = turnOpenedAt - :time, version = version + 1
         WHERE endedAt IS NULL`,
        { time },
      );
      store.sql.run('UPDATE parties SET dueAt = dueAt - :time, startsAt = startsAt - :time', { time });
    });
    directParties(services);
    for (const id of store.matches.openIdsIn(bot.server.id)) expire(services.store, id);
    await settled();
  }

  const passTurn = () => pass(Math.max(0, round().deadline - Date.now()) + 1);

  return {
    ...bot,
    round,
    pass,
    passTurn,
    /** Plays on to a turn, or to the end of the round, with nothing drawn on the way. */
    async skipTo(turn = Number.POSITIVE_INFINITY) {
      await settled();
      const { id } = round();
      store.transaction(() => {
        for (let match = round(); !match.endedAt && match.turn < turn; match = store.matches.get(id)) {
          for (const { seat, userId } of peopleOnField(match))
            submit(store, id, { kind: 'order', userId, turn: match.turn, order: orderFor(match, seat) });
          setDeadline(store, id, 1);
          expire(store, id);
        }
      });
      bot.advanceClock(6000);
      await settled();
    },
    guests: (count: number) =>
      Array.from({ length: count }, (_, index) => bot.addPerson(`Guest ${index + 1}`)),
    /** Plays a turn in which each of these people does what Easy would, from the close-up that they have. */
    async playTurn(people) {
      const before = round();
      for (const person of people) if (round().turn === before.turn) await move(person, before);
      // On a slow machine, the bot's own clock may have closed it.
      await (round().turn === before.turn ? passTurn() : settled());
    },
  };
}

export const closeUpOf = (person) =>
  person.messages.findLast((it) => it.isPrivate && it.text.startsWith('**Party #'));

const orderFor = ({ rules, view }, seat) =>
  rules.chooseOrder('easy', view, seat, randomStream(rules.print(view), seat));

export async function move(person, match) {
  const { rules, view, players } = match;
  const { seat } = players.find(({ userId }) => userId === person.id);
  const order = orderFor(match, seat);
  const keys = rules.pad(view, seat).flat();
  const action = [undefined, ...keys.map((key) => key.action)].find((armed) => keyFor(armed));
  function keyFor(armed) {
    return rules
      .pad(view, seat, armed)
      .flat()
      .find((key) => key.order === order);
  }
  const key = keyFor(action);
  if (!key) return person.command('move', { order });
  if (action) await person.tap(closeUpOf(person), keys.find((each) => each.action === action).emoji);
  return person.tap(closeUpOf(person), new RegExp(`^order\\|.*\\|${key.input}$`));
}
