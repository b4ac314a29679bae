import { subtext, userMention } from 'discord.js';
import { z } from 'zod';
import { button, type Card } from '../../discord/cards/card.ts';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { linked } from '../../discord/cards/link.ts';
import { escapedName } from '../../discord/cards/names.ts';
import { mentionLine, primaryButton, successButton } from '../../discord/cards/parts.ts';
import { relativeTime } from '../../discord/cards/time.ts';
import type { CardOptions } from '../../discord/delivery/snapshot.ts';
import type { BoardView, Listing } from '../../discord/feature.ts';
import { findGame } from '../../games/list.ts';
import { PACES, WORLD } from '../../match/rules/match.ts';
import { isBetweenStrangers } from '../../match/rules/players.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import type { Say } from '../../text/catalogue.ts';
import { hasWonAlone } from '../play/index.ts';
import type { QueueLength } from './store.ts';
import { FRONT, isOpen, type QueueEntry } from './store.ts';

const { number: entry, game } = field;

export const customId = defineCustomIds({
  find: z.tuple([game, z.enum(PACES)]),
  withdrawWait: z.tuple([entry]),
  ready: z.tuple([entry]),
  playMeanwhile: z.tuple([entry]),
  cancelListed: z.tuple([entry]),
});

const MOST_OTHER_QUEUES = 2;

/** Who else is about. */
export interface Company {
  readonly waiting: number;
  readonly playing: number;
  /** Those that this person is not in, longest first. */
  readonly otherQueues: readonly QueueLength[];
}

/** The message of someone who is looking for an opponent. Once they have one, it becomes their board. */
export function entryCard(entry: QueueEntry, company: () => Company, say: Say, options: CardOptions): Card {
  const { anonymous, notice, pings = [] } = options;
  const { id, game, pace, state } = entry;
  const values = {
    name: anonymous ? userMention(entry.userId) : escapedName(entry.name),
    when: relativeTime(entry.answerBy ?? entry.expiresAt),
  };
  const lines = [
    `**${say(findGame(game).name)}** · ${say(`pace.${pace}`)}`,
    state !== 'paired' && say(`queue.state.${state}`, values),
    notice && isOpen(entry) && say('queue.paused', notice.values),
    mentionLine(pings),
  ];
  const cancel = button(customId('withdrawWait', id), { label: say('queue.button.cancel') });

  if (state === 'waiting') {
    const { waiting, playing, otherQueues } = company();
    const counts = say('queue.counts', { waiting, playing, when: relativeTime(Date.now()) });
    const others = otherQueues.slice(0, MOST_OTHER_QUEUES).map(({ game, pace, people }) =>
      button(customId('find', game, pace), {
        label: say('queue.button.other', { game: findGame(game).name, pace, people }),
      }),
    );
    const playBot = primaryButton(customId('playMeanwhile', id), say('queue.button.meanwhile'));
    const reach = say(entry.pool === WORLD ? 'alias.whileWaiting' : 'queue.onlyHere');
    const letDown = entry.queuedAt === FRONT && say('queue.atFront');
    return { lines: [...lines, letDown, counts, subtext(reach)], rows: [[playBot, cancel], others] };
  }
  if (state === 'asked') return { lines, pings, rows: [[readyButton(id, say), cancel]] };
  if (state === 'ready') return { lines, rows: [[cancel]] };
  const again = successButton(customId('find', game, pace), say('queue.button.again'));
  return { lines, rows: [state === 'withdrawn' ? [] : [again]] };
}

export function entryListing(entry: QueueEntry, card: LiveMessage | undefined, say: Say): Listing {
  const { id, pace, state, answerBy, expiresAt } = entry;
  const title = linked(say(findGame(entry.game).name), card);
  const values = { title, pace: say(`pace.${pace}`), when: relativeTime(answerBy ?? expiresAt) };
  if (state === 'asked')
    return { section: 'due', line: `- ${say('matches.asked', values)}`, button: readyButton(id, say) };
  const cancel = button(customId('cancelListed', id), {
    label: say('matches.button.cancel', { pace }),
  });
  return { section: 'open', line: `- ${say('matches.waiting', values)}`, button: cancel };
}

/** Leads on from a result: to a new opponent after a search, and to people after a win against bots. */
export function withFindButton(card: Card, { match, board, say }: BoardView): Card {
  if (match.state !== 'finished' || match.isPractice || board.folded) return card;
  const id = customId('find', match.game, match.pace);
  const { rows = [] } = card;
  if (match.origin === 'queue' || isBetweenStrangers(match))
    return { ...card, rows: [...rows, [successButton(id, say('queue.button.next'))]] };
  // Where the bot can only answer, nobody can wait for an opponent.
  if (board.token || !hasWonAlone(match) || match.level === 'easy') return card;
  const [first = [], nextSteps = [], ...rest] = rows;
  const label = say('button.findPerson');
  const findPerson = nextSteps.length > 0 ? button(id, { label }) : successButton(id, label);
  return { ...card, rows: [first, [...nextSteps, findPerson], ...rest] };
}

const readyButton = (entryId: number, say: Say) =>
  successButton(customId('ready', entryId), say('queue.button.ready'));
