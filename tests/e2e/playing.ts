import { until } from './support/until.ts';

export const isOver = (board) => board.buttons.some(({ customId }) => customId.startsWith('rematch'));

export const turnOf = (board) => Number(/Turn (\d+)/.exec(board.text)?.[1]);

/** The keys that give an order, the safe ones first. */
export function orderKeys(board) {
  const keys = board.buttons.filter(({ customId, disabled }) => customId.startsWith('order') && !disabled);
  const safe = keys.filter(({ style }) => style !== 'Danger');
  return safe.length > 0 ? safe : keys;
}

/** Plays a match against bots to its end or to `resignAt`, by whatever key comes to hand. Gives the result. */
export async function playOut(person, start, resignAt = Infinity) {
  let board = start.now;
  while (!isOver(board)) {
    const turn = turnOf(board);
    const keys = orderKeys(board);
    if (turn === resignAt) await person.resign();
    else if (keys.length > 0) {
      const answer = await person.tapAsSeen(board, keys[turn % keys.length].customId);
      if (answer.text.startsWith('⚠️')) await person.tap(answer, 'Play it anyway');
    }
    board = await until(() => turnOf(start.now) !== turn && start.now);
  }
  return board;
}

/** A challenge, accepted. Gives its board, wherever that is. */
export async function startDuel(discord, options = {}, [host, guest] = [discord.ann, discord.bob]) {
  const challenge = await host.command('play', { opponent: guest, ...options });
  await guest.tap(challenge, 'Accept');
  const boards = () => [host.channel, ...discord.threads()].flatMap((channel) => host.in(channel).messages);
  return until(() =>
    boards().findLast((seen) => turnOf(seen) === 1 && !seen.isPrivate && seen.id >= challenge.id),
  );
}
