import { bold, subtext } from 'discord.js';
import { button, type Card } from '../../../discord/cards/card.ts';
import { pageButtons, selectRow } from '../../../discord/cards/controls.ts';
import type { Say } from '../../../text/catalogue.ts';
import { enteredIn, entrantOf, isKnockedOut, takesLateEntries } from '../rules/entrants.ts';
import { involves } from '../rules/format.ts';
import { FORMATS } from '../rules/formats.ts';
import { openPairingOf } from '../rules/pairings.ts';
import type { Entrant, Tournament } from '../rules/tournament.ts';
import { customId } from './ids.ts';
import type { LinkOf } from './lines.ts';
import { heading, legendLine, pairingLine, roundName, standingLine } from './lines.ts';
import { ENTRANTS_PER_PAGE, pictureOf, standingsOn } from './picture.ts';
import {
  ENTRIES_PER_PAGE,
  entryButtons,
  entryLines,
  organiseButton,
  PAIRINGS_PER_PAGE,
} from './public-card.ts';

export interface View {
  readonly round: number;
  readonly page: number;
  /** The pairings come with the picture. The standings are in words alone. */
  readonly shows: 'pairings' | 'standings';
}

/** The present round, on the page that has the person's own pairing. */
export function firstViewFor(tournament: Tournament, userId: string): View {
  const { round, pairings } = tournament;
  const seed = entrantOf(tournament, userId)?.seed ?? 0;
  const own = pairings.find((pairing) => pairing.round === round && involves(pairing, seed));
  return { round, page: Math.floor((own?.slot ?? 0) / PAIRINGS_PER_PAGE), shows: 'pairings' };
}

/** All of a tournament, a page at a time, for one person. */
export function detailsCard(
  linkOf: LinkOf,
  tournament: Tournament,
  wanted: View,
  userId: string,
  say: Say,
): Card {
  const round = Math.min(Math.max(wanted.round, 1), tournament.round);
  const pages = countPages(tournament, { ...wanted, round });
  const view = { round, page: Math.min(wanted.page, pages - 1), shows: wanted.shows };
  const idOf = (change: Partial<View>) => {
    const { round, page, shows } = { ...view, ...change };
    return customId('tournamentPage', tournament, round, page, shows);
  };
  const paging = pageButtons(view.page, pages, (page) => idOf({ page }));
  // The card may be out of reach, so whatever it offers is here too.
  const own = entrantOf(tournament, userId);
  const entry =
    round === 0 || own || takesLateEntries(tournament) ? entryButtons(tournament, say, own && [own]) : [];
  const controls = tournament.endedAt ? [] : [...entry, organiseButton(tournament, say)];
  if (round === 0) {
    return {
      lines: [heading(tournament, say), ...entryLines(tournament, view.page, say)],
      rows: [paging, controls],
    };
  }

  const other = view.shows === 'pairings' ? 'standings' : 'pairings';
  const rounds = Array.from({ length: tournament.round }, (_, index) => ({
    value: String(index + 1),
    label: roundName(tournament, index + 1, say),
    default: index + 1 === round,
  }));
  const { lines, pictures } =
    view.shows === 'pairings'
      ? pairingsPage(linkOf, tournament, view, say)
      : standingsPage(tournament, view, say);
  return {
    lines: [
      `${heading(tournament, say)} · ${bold(roundName(tournament, round, say))}`,
      own && subtext(ownLine(linkOf, tournament, own, say)),
      ...lines,
    ],
    pictures,
    rows: [
      selectRow(idOf({ page: 0 }), rounds.length > 1 ? rounds : []),
      paging,
      [button(idOf({ shows: other, page: 0 }), { label: say(`tournament.button.${other}`) })],
      controls,
    ],
  };
}

function countPages(tournament: Tournament, { round, shows }: View): number {
  const { format, entrants } = tournament;
  const { eliminates, countRounds } = FORMATS[format];
  if (round === 0) return Math.ceil(enteredIn(tournament).length / ENTRIES_PER_PAGE) || 1;
  const lines =
    eliminates && shows === 'pairings' ? 2 ** (countRounds(entrants.length) - round + 1) : entrants.length;
  return Math.ceil(lines / ENTRANTS_PER_PAGE);
}

function pairingsPage(linkOf: LinkOf, tournament: Tournament, { round, page }: View, say: Say): Card {
  const listed = tournament.pairings.filter(
    (pairing) => pairing.round === round && Math.floor(pairing.slot / PAIRINGS_PER_PAGE) === page,
  );
  const picture = pictureOf(tournament, round, page);
  return {
    lines: [
      ...listed.map((pairing) => pairingLine(linkOf, tournament, pairing, say)),
      legendLine(tournament, picture, listed, say),
    ],
    pictures: [picture.draw(say)],
  };
}

function standingsPage(tournament: Tournament, { round, page }: View, say: Say): Card {
  return {
    lines: [
      ...standingsOn(tournament, round, page).map((standing) => standingLine(tournament, standing, say)),
      subtext(say(`tournament.format.${tournament.format}.ranking`)),
    ],
  };
}

/** Where an entrant stands, and what they can do next. */
function ownLine(linkOf: LinkOf, tournament: Tournament, entrant: Entrant, say: Say): string {
  const { status, rank } = entrant;
  if (rank) return say('tournament.own.rank', { rank, entrants: tournament.entrants.length });
  if (tournament.endedAt) return say('tournament.refusal.over');
  if (status === 'removed') return say('tournament.refusal.removed');
  if (isKnockedOut(tournament, entrant)) return say('tournament.refusal.knockedOut');
  if (status !== 'in') return say('tournament.own.away');
  const pairing = openPairingOf(tournament, entrant);
  const link = pairing && linkOf(pairing);
  return link ? say('menu.boardIsAt', { link }) : say('tournament.own.waiting');
}
