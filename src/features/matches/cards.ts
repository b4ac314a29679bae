import { z } from 'zod';
import { type Button, button, type Card, inRows } from '../../discord/cards/card.ts';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { linked } from '../../discord/cards/link.ts';
import { isKnownTo, personName } from '../../discord/cards/names.ts';
import { relativeTime } from '../../discord/cards/time.ts';
import { matchNumber, matchSides } from '../../discord/cards/title.ts';
import type { Listing } from '../../discord/feature.ts';
import { at } from '../../lib/at.ts';
import type { Match } from '../../match/rules/match.ts';
import { isBetweenStrangers, isSolo } from '../../match/rules/players.ts';
import { deadlineOf } from '../../match/rules/time-control.ts';
import type { Say } from '../../text/catalogue.ts';
import type { Phrase } from '../../text/phrase.ts';
import { playId } from '../play/index.ts';
import type { ListedMatch, OwnMatch } from './agenda.ts';

export const customId = defineCustomIds({
  matches: z.tuple([field.number]),
  leaveListed: z.tuple([field.ref]),
});

/** A page's share of a message's 2,000 characters and five rows. The rest is for headings, news and the arrows. */
const PAGE_LENGTH = 1600;
const PAGE_ENTRIES = 8;
const BUTTONS_IN_A_ROW = 2;

export interface MatchList {
  readonly own: readonly OwnMatch[];
  /** What other features list. */
  readonly added: readonly Listing[];
  readonly others: readonly ListedMatch[];
}

const SECTIONS = { due: 'due', invited: 'due', playing: 'playing', gathering: 'open' } as const;
const ORDER: readonly Listing['section'][] = ['due', 'playing', 'open', 'others'];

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
      page === 0 && list.own.length + list.added.length === 0 && say('matches.none'),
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

function entriesOf({ own, added, others }: MatchList, say: Say): Listing[] {
  const entries: Listing[] = [
    ...own.map((listing) => ({
      section: SECTIONS[listing.part],
      line: matchLine(listing, say),
      button: leaveButton(listing, say),
    })),
    ...added,
    ...others.map((listing): Listing => {
      const { id, state } = listing.match;
      const watch = button(playId('watch', listing.match), {
        label: say('matches.button.watch', { id: String(id) }),
      });
      return {
        section: 'others',
        line: matchLine(listing, say),
        button: state === 'running' ? watch : undefined,
      };
    }),
  ];
  return entries.sort((a, b) => ORDER.indexOf(a.section) - ORDER.indexOf(b.section));
}

function inPages(entries: readonly Listing[]): Listing[][] {
  const pages: Listing[][] = [[]];
  for (const entry of entries) {
    const page = at(pages, pages.length - 1);
    const length = [...page, entry].reduce((sum, { line }) => sum + line.length + 1, 0);
    if (page.length === PAGE_ENTRIES || length > PAGE_LENGTH) pages.push([entry]);
    else page.push(entry);
  }
  return pages;
}

function matchLine({ match, board }: ListedMatch, say: Say): string {
  return `- ${linked(matchNumber(match, say), board)} · ${whoPlays(match, say)} · ${progressOf(match, say)}`;
}

function whoPlays(match: Match, say: Say): string {
  const people = match.players.filter(({ userId }) => userId);
  // Friends in another server cannot be named here.
  if (!isBetweenStrangers(match) && !people.every((player) => isKnownTo(player, say)))
    return say('matches.elsewhere');
  const seats = match.players.filter(({ kind }) => kind === 'empty').length;
  if (seats === 0) return matchSides(match, say);
  return say('matches.lobby', { people: people.map((player) => personName(match, player, say)), seats });
}

function progressOf(match: Match, say: Say): string {
  const { turn, state, deadlineKind } = match;
  const values = { turn, when: relativeTime(deadlineOf(match, Date.now())) };
  if (deadlineKind === 'pause') return say('matches.paused');
  if (state === 'gathering') return say('matches.closes', values);
  return say(isSolo(match) ? 'matches.noClock' : 'matches.turnEnds', values);
}

function leaveButton({ match, part }: OwnMatch, say: Say): Button | undefined {
  if (part !== 'invited' && part !== 'gathering') return undefined;
  return button(customId('leaveListed', match), {
    label: say(`matches.button.${part}`, { id: String(match.id) }),
  });
}
