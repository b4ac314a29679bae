import type { Picture } from '../../../discord/cards/card.ts';
import { plainName } from '../../../discord/cards/names.ts';
import { encodePng } from '../../../drawing/kit/png.ts';
import { at } from '../../../lib/at.ts';
import type { Say } from '../../../text/catalogue.ts';
import { type BracketLine, bracketPicture } from '../pictures/bracket.ts';
import { tablePicture } from '../pictures/table.ts';
import { podiumOf } from '../rules/entrants.ts';
import { type Standing, winnerOf } from '../rules/format.ts';
import { FORMATS } from '../rules/formats.ts';
import { linesOf } from '../rules/knockout.ts';
import type { Entrant, Tournament } from '../rules/tournament.ts';
import { listedName, pictureName } from './names.ts';

/** A phone shows no more than this many names legibly, which is four rounds of a bracket. */
export const ENTRANTS_PER_PAGE = 16;
const ROUNDS_PER_PAGE = 4;

export interface TournamentPicture {
  /** Everyone who is in it. */
  readonly entrants: readonly Entrant[];
  draw(say: Say): Picture;
}

/** One page of the bracket from a round on, or of the table as it stood after that round. */
export function pictureOf(tournament: Tournament, round: number, page: number): TournamentPicture {
  return (FORMATS[tournament.format].eliminates ? bracketOf : tableOf)(tournament, round, page);
}

export function standingsOn(tournament: Tournament, round: number, page: number): Standing[] {
  const pairings = tournament.pairings.filter((pairing) => pairing.round <= round);
  const state = round < tournament.round ? 'running' : tournament.state;
  return FORMATS[tournament.format]
    .rank({ ...tournament, state, pairings })
    .slice(page * ENTRANTS_PER_PAGE, (page + 1) * ENTRANTS_PER_PAGE);
}

function tableOf(tournament: Tournament, round: number, page: number): TournamentPicture {
  const podium = podiumOf(tournament);
  const rows = standingsOn(tournament, round, page).map((standing) => {
    const entrant = at(tournament.entrants, standing.seed - 1);
    return {
      ...standing,
      entrant,
      ...pictureName(tournament, entrant),
      isAway: entrant.status !== 'in',
      isOnPodium: podium.includes(entrant),
    };
  });
  return {
    entrants: rows.map(({ entrant }) => entrant),
    draw: (say) => ({
      name: 'table.png',
      data: encodePng(tablePicture(rows, tournament.state === 'finished' && round === tournament.round)),
      alt: say('tournament.alt.table', {
        rows: rows
          .map(
            ({ rank, entrant, points }) =>
              `${rank}. ${listedName(tournament, entrant, say, plainName)} ${points}`,
          )
          .join('; '),
      }),
    }),
  };
}

function bracketOf(tournament: Tournament, round: number, page: number): TournamentPicture {
  const { entrants, pairings } = tournament;
  const final = FORMATS.knockout.countRounds(entrants.length);
  const from = Math.max(1, Math.min(round, final - ROUNDS_PER_PAGE + 1));
  const rounds = Array.from({ length: Math.min(final, ROUNDS_PER_PAGE) }, (_, step) => {
    const size = ENTRANTS_PER_PAGE / 2 ** step;
    const lines = linesOf(tournament, from + step).slice(page * size, (page + 1) * size);
    return lines.map((seed, index): BracketLine | null => {
      const slot = (page * size + index) >> 1;
      const pairing = pairings.find((each) => each.round === from + step && each.slot === slot);
      const state = !pairing?.result ? 'waiting' : winnerOf(pairing) === seed ? 'won' : 'lost';
      return seed === null ? null : { seed, ...pictureName(tournament, at(entrants, seed - 1)), state };
    });
  });
  const shown = at(rounds, 0).flatMap((line) => (line ? at(entrants, line.seed - 1) : []));
  const isOut = ({ seed }: Entrant) =>
    rounds.flat().some((line) => line?.seed === seed && line.state === 'lost');
  return {
    entrants: shown,
    draw(say) {
      const names = (some: Entrant[]) =>
        some.map((entrant) => listedName(tournament, entrant, say, plainName));
      const [left, out] = [names(shown.filter((entrant) => !isOut(entrant))), names(shown.filter(isOut))];
      return {
        name: 'bracket.png',
        data: encodePng(bracketPicture({ rounds, endsInFinal: from + rounds.length > final })),
        alt: say('tournament.alt.bracket', { from, left, leftCount: left.length, out, outCount: out.length }),
      };
    },
  };
}
