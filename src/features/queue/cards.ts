import { ButtonStyle, subtext, userMention } from 'discord.js';
import { button, type Card } from '../../discord/cards/card.ts';
import { escapedName } from '../../discord/cards/names.ts';
import { relativeTime } from '../../discord/cards/time.ts';
import type { CardOptions } from '../../discord/delivery/snapshot.ts';
import { findGame } from '../../games/list.ts';
import { WORLD } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import type { Say } from '../../text/catalogue.ts';
import { customId } from '../play/ids.ts';
import { isOpen, type Wait } from './store.ts';
import { FRONT } from './waiting.ts';

const MOST_OTHER_QUEUES = 2;

/** The message of someone who is looking for an opponent. Once they have one, it becomes their board. */
export function waitCard(store: Store, wait: Wait, say: Say, options: CardOptions): Card {
  const { anonymous, notice, pings = [] } = options;
  const { id, game, pace, state } = wait;
  const values = {
    name: anonymous ? userMention(wait.userId) : escapedName(wait.name),
    when: relativeTime(wait.answerBy ?? wait.expiresAt),
  };
  const lines = [
    `**${say(findGame(game).name)}** · ${say(`pace.${pace}`)}`,
    state !== 'paired' && say(`queue.state.${state}`, values),
    notice && isOpen(wait) && say('queue.paused', notice.values),
    pings.length > 0 && pings.map(userMention).join(' '),
  ];
  const cancel = button(customId('withdrawWait', id), { label: say('queue.button.cancel') });
  const lit = (action: string, label: string) => button(action, { label, style: ButtonStyle.Success });

  if (state === 'waiting') {
    const { counts, others } = queueNews(store, wait, say);
    const playBot = button(customId('playMeanwhile', id), {
      label: say('queue.button.meanwhile'),
      style: ButtonStyle.Primary,
    });
    const reach = say(wait.pool === WORLD ? 'alias.whileWaiting' : 'queue.onlyHere');
    const letDown = wait.queuedAt === FRONT && say('queue.atFront');
    return { lines: [...lines, letDown, counts, subtext(reach)], rows: [[playBot, cancel], others] };
  }
  if (state === 'asked')
    return { lines, pings, rows: [[lit(customId('ready', id), say('queue.button.ready')), cancel]] };
  if (state === 'ready') return { lines, rows: [[cancel]] };
  const again = lit(customId('find', game, pace), say('queue.button.again'));
  return { lines, rows: [state === 'withdrawn' ? [] : [again]] };
}

/** How many are waiting and playing, and a button for each of the longest queues that this person is not in. */
function queueNews(store: Store, wait: Wait, say: Say) {
  const queues = store.waits.queuesIn(wait.pool);
  const joined = store.waits.openFor(wait.userId);
  // Someone who waits at several paces must not take themselves for company.
  const ownOthers = joined.filter(
    ({ id, pool, state }) => id !== wait.id && pool === wait.pool && state === 'waiting',
  );
  return {
    counts: say('queue.counts', {
      waiting: queues.reduce((sum, { people }) => sum + people, 0) - ownOthers.length,
      playing: store.waits.countPlaying(),
      when: relativeTime(Date.now()),
    }),
    others: queues
      .filter(({ game, pace }) => !joined.some((own) => own.game === game && own.pace === pace))
      .slice(0, MOST_OTHER_QUEUES)
      .map(({ game, pace, people }) =>
        button(customId('find', game, pace), {
          label: say('queue.button.other', { game: findGame(game).name, pace, people }),
        }),
      ),
  };
}
