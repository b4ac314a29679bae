import { bold, hyperlink, subtext, TimestampStyles, time } from 'discord.js';
import { escapedName } from '../../../discord/cards/names.ts';
import { dotted, MEDALS } from '../../../discord/cards/parts.ts';
import { relativeTime } from '../../../discord/cards/time.ts';
import { at } from '../../../lib/at.ts';
import type { Say } from '../../../text/catalogue.ts';
import { podiumOf } from '../rules/entrants.ts';
import { involves, type Standing, winnerOf } from '../rules/format.ts';
import { FORMATS, lastRoundOf } from '../rules/formats.ts';
import { entrantsOf } from '../rules/pairings.ts';
import type { Pairing, Tournament } from '../rules/tournament.ts';
import { listedName, taggedName, tagOf, tournamentKind, tournamentNumber } from './names.ts';
import type { TournamentPicture } from './picture.ts';

export function heading(tournament: Tournament, say: Say): string {
  const number = tournamentNumber(tournament, say);
  const name = tournament.title ? `${bold(escapedName(tournament.title))} · ${number}` : bold(number);
  return `${name} · ${tournamentKind(tournament, say)}`;
}

/** A time in the reader's own zone, and how far off it is. */
export function when(moment: number): string {
  return `${time(new Date(moment), TimestampStyles.FullDateShortTime)} (${relativeTime(moment)})`;
}

export function roundName(tournament: Tournament, round: number, say: Say): string {
  const { eliminates } = FORMATS[tournament.format];
  const last = lastRoundOf(tournament);
  return say('tournament.round', { round, last, fromFinal: eliminates ? last - round : -1 });
}

export function podiumLines(tournament: Tournament, say: Say): string[] {
  return podiumOf(tournament).map((entrant) => {
    const name = taggedName(tournament, entrant, say);
    return entrant.rank === 1
      ? say('tournament.champion', { name })
      : `${MEDALS[(entrant.rank ?? 0) - 1]} ${name}`;
  });
}

/** Why a finished one has fewer rounds than it should, and how to read its table. */
export function closingLines(tournament: Tournament, say: Say): (string | false)[] {
  const { state, format, round } = tournament;
  const { eliminates } = FORMATS[format];
  if (state !== 'finished' || eliminates) return [];
  const last = lastRoundOf(tournament);
  return [
    round < last && say('tournament.endedEarly', { round, last }),
    subtext(say(`tournament.format.${format}.ranking`)),
  ];
}

/** A link to the public board of a pairing's match, once that has a message; for a settled one, to its thread. */
export type LinkOf = (pairing: Pairing) => string | undefined;

export function pairingLine(linkOf: LinkOf, tournament: Tournament, pairing: Pairing, say: Say): string {
  const { result, settledBy, replays } = pairing;
  const names = entrantsOf(tournament, pairing).map((entrant) => {
    const name = listedName(tournament, entrant, say);
    return winnerOf(pairing) === entrant.seed ? bold(name) : name;
  });
  const pair = names.join(say('match.versus'));
  const url = linkOf(pairing);
  const link = url && hyperlink(say('tournament.board', { replays }), url);
  if (result) {
    const note = say('tournament.settledBy', { by: settledBy ?? 'play', result });
    return dotted(`✓ ${pair}`, note, link);
  }
  if (tournament.endedAt) return `• ${pair}`;
  return link ? `▶️ ${pair} · ${link}` : `⏳ ${pair}`;
}

export function standingLine(tournament: Tournament, standing: Standing, say: Say): string {
  const { entrants, format, state } = tournament;
  const { rank, seed, points, won, drawn, lost, byes, tieBreaks } = standing;
  const entrant = at(entrants, seed - 1);
  return dotted(
    `${bold(String(rank))} ${listedName(tournament, entrant, say)}`,
    !FORMATS[format].eliminates && say('tournament.points', { points }),
    `+${won} =${drawn} −${lost}`,
    byes > 0 && say('tournament.byes', { byes }),
    tieBreaks.length > 0 && `(${tieBreaks.join(', ')})`,
    state === 'finished' && !entrant.hasMoved && say('tournament.neverMoved'),
    entrant.status !== 'in' && say('tournament.status', { status: entrant.status }),
  );
}

/** Tells who the tags in a picture are, unless the pairings that are listed above it do. */
export function legendLine(
  tournament: Tournament,
  { entrants }: TournamentPicture,
  listed: readonly Pairing[],
  say: Say,
): string | false {
  const untold = entrants.filter(
    (entrant) => tagOf(tournament, entrant) && !listed.some((pairing) => involves(pairing, entrant.seed)),
  );
  return (
    untold.length > 0 && subtext(untold.map((entrant) => listedName(tournament, entrant, say)).join(' · '))
  );
}
