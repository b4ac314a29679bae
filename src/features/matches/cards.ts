import { ButtonStyle, hyperlink } from 'discord.js';
import { type Button, button, type Card, inRows } from '../../discord/cards/card.ts';
import { linkTo } from '../../discord/cards/link.ts';
import { isKnownTo, nameOf } from '../../discord/cards/names.ts';
import { relativeTime } from '../../discord/cards/time.ts';
import { matchNumber, matchSides } from '../../discord/cards/title.ts';
import { findGame } from '../../games/list.ts';
import { at } from '../../lib/at.ts';
import type { Match } from '../../match/rules/match.ts';
import { isBetweenStrangers, isSolo } from '../../match/rules/players.ts';
import { deadlineOf } from '../../match/rules/time-control.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import type { Say } from '../../text/catalogue.ts';
import type { Phrase } from '../../text/phrase.ts';
import { customId } from '../play/ids.ts';
import type { Wait } from '../queue/store.ts';
import type { Listing, OwnListing } from './agenda.ts';

/** A page's share of a message's 2,000 characters and five rows. The rest is for headings, news and the arrows. */
const PAGE_LENGTH = 1600;
const PAGE_ENTRIES = 8;
const BUTTONS_IN_A_ROW = 2;

export interface MatchList {
  readonly own: readonly OwnListing[];
  readonly waits: readonly { wait: Wait; board: LiveMessage | undefined }[];
  readonly others: readonly Listing[];
}

interface Entry {
  readonly section: 'due' | 'playing' | 'open' | 'others';
  readonly line: string;
  readonly button?: Button;
}

const SECTIONS = { due: 'due', invited: 'due', playing: 'playing', gathering: 'open' } as const;
const ORDER: readonly Entry['section'][] = ['due', 'playing', 'open', 'others'];

/** One page of /matches. */
export function matchesCard(list: MatchList, asked: number, say: Say, news?: Phrase): Card {
  const pages = inPages(entriesOf(list, say));
  const page = Math.min(asked, pages.length - 1);
  const entries = at(pages, page);
  const turn = (emoji: string, to: number) =>
    button(customId('matches', Math.max(to, 0)), { emoji, disabled: !pages[to] });
  const refresh = button(customId('matches', page), { label: say('button.refresh') });
  return {
    lines: [
      news && say(news),
      page === 0 && list.own.length + list.waits.length === 0 && say('matches.none'),
      ...entries.flatMap(({ section, line }, index) =>
        section === entries[index - 1]?.section ? line : [`**${say(`matches.${section}`)}**`, line],
      ),
    ],
    rows: [
      ...inRows(
        entries.flatMap((entry) => entry.button ?? []),
        BUTTONS_IN_A_ROW,
      ),
      pages.length > 1 ? [turn('◀️', page - 1), turn('▶️', page + 1), refresh] : [refresh],
    ],
  };
}

function entriesOf({ own, waits, others }: MatchList, say: Say): Entry[] {
  const entries: Entry[] = [
    ...own.map((listing) => ({
      section: SECTIONS[listing.part],
      line: matchLine(listing, say),
      button: leaveButton(listing, say),
    })),
    ...waits.map(({ wait, board }) => waitEntry(wait, board, say)),
    ...others.map((listing): Entry => {
      const { id, state } = listing.match;
      const watch = button(customId('watch', id), { label: say('matches.button.watch', { id: String(id) }) });
      return {
        section: 'others',
        line: matchLine(listing, say),
        button: state === 'running' ? watch : undefined,
      };
    }),
  ];
  return entries.sort((a, b) => ORDER.indexOf(a.section) - ORDER.indexOf(b.section));
}

function inPages(entries: readonly Entry[]): Entry[][] {
  const pages: Entry[][] = [[]];
  for (const entry of entries) {
    const page = at(pages, pages.length - 1);
    const length = [...page, entry].reduce((sum, { line }) => sum + line.length + 1, 0);
    if (page.length === PAGE_ENTRIES || length > PAGE_LENGTH) pages.push([entry]);
    else page.push(entry);
  }
  return pages;
}

/** A board that has no message just now can be pointed to only by its channel. */
function linked(label: string, board: LiveMessage | undefined): string {
  if (!board) return label;
  return board.messageId ? hyperlink(label, linkTo(board)) : `${label} ${linkTo(board)}`;
}

function matchLine({ match, board }: Listing, say: Say): string {
  return `- ${linked(matchNumber(match, say), board)} · ${whoPlays(match, say)} · ${progressOf(match, say)}`;
}

function whoPlays(match: Match, say: Say): string {
  const people = match.players.filter(({ userId }) => userId);
  // Friends in another server cannot be named here.
  if (!isBetweenStrangers(match) && !people.every((player) => isKnownTo(player, say)))
    return say('matches.elsewhere');
  const seats = match.players.filter(({ kind }) => kind === 'empty').length;
  if (seats === 0) return matchSides(match, say);
  return say('matches.lobby', { people: people.map((player) => nameOf(match, player, say)), seats });
}

function progressOf(match: Match, say: Say): string {
  const { turn, state, deadlineKind } = match;
  const values = { turn, when: relativeTime(deadlineOf(match)) };
  if (deadlineKind === 'pause') return say('matches.paused');
  if (state === 'gathering') return say('matches.closes', values);
  return say(isSolo(match) ? 'matches.noClock' : 'matches.turnEnds', values);
}

function leaveButton({ match, part }: OwnListing, say: Say): Button | undefined {
  if (part !== 'invited' && part !== 'gathering') return undefined;
  return button(customId('leaveListed', match.id), {
    label: say(`matches.button.${part}`, { id: String(match.id) }),
  });
}

function waitEntry(wait: Wait, board: LiveMessage | undefined, say: Say): Entry {
  const { id, pace, state, answerBy, expiresAt } = wait;
  const title = linked(say(findGame(wait.game).name), board);
  const isAsked = state === 'asked';
  const values = { title, pace: say(`pace.${pace}`), when: relativeTime(answerBy ?? expiresAt) };
  return {
    section: isAsked ? 'due' : 'open',
    line: `- ${say(isAsked ? 'matches.asked' : 'matches.waiting', values)}`,
    button: isAsked
      ? button(customId('ready', id), { label: say('queue.button.ready'), style: ButtonStyle.Success })
      : button(customId('cancelListed', id), { label: say('matches.button.cancel', { pace }) }),
  };
}
