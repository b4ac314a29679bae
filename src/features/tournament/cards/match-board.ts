import { subtext } from 'discord.js';
import { button, type Card } from '../../../discord/cards/card.ts';
import { distinctName } from '../../../discord/cards/names.ts';
import type { BoardView } from '../../../discord/feature.ts';
import { at } from '../../../lib/at.ts';
import type { Match } from '../../../match/rules/match.ts';
import { isNoShow } from '../../../match/rules/players.ts';
import type { Say } from '../../../text/catalogue.ts';
import { puzzleButton } from '../../puzzle/index.ts';
import { FORMATS } from '../rules/formats.ts';
import { winningSeatOf } from '../rules/pairings.ts';
import type { Pairing } from '../rules/tournament.ts';
import { tournamentTable } from '../store/tournaments.ts';
import { customId } from './ids.ts';
import { tournamentNumber } from './names.ts';
import { comeBackButton } from './public-card.ts';
import { waitingLine } from './waiting.ts';

/** A tournament's match says so, and its result leads back there. Someone who comes late finds their way in again. */
export function withTournament(card: Card, { store, match, say }: BoardView): Card {
  if (match.origin !== 'tournament') return card;
  const { lines, rows = [] } = card;
  const pairing = tournamentTable(store).pairingOfMatch(match.id);
  if (!pairing) return { ...card, lines: [...lines, say('tournament.playedAgain')] };
  const tournament = tournamentTable(store).summaryOf(pairing.tournamentId);
  if (!tournament) return card;
  const title = tournamentNumber(tournament, say);
  if (!match.endedAt)
    return {
      ...card,
      lines: [...lines, match.turn === 1 && subtext(say('tournament.matchNote', { title }))],
    };

  const isEarly = pairing.round === tournament.round;
  const waiting = isEarly && waitingLine(store, tournamentTable(store).get(tournament.id), say);
  const show = button(customId('tournament', tournament, 'show'), { label: title, emoji: '🏆' });
  const puzzle = puzzleButton(say);
  const offersPuzzle = !!waiting && !rows.flat().some(({ custom_id }) => custom_id === puzzle.custom_id);
  const offersReturn = match.players.some(isNoShow) && !FORMATS[tournament.format].eliminates;
  return {
    ...card,
    lines: [
      ...lines,
      rulingLine(match, pairing, title, say),
      offersReturn && subtext(say('tournament.walkoverNote')),
      waiting,
    ],
    rows: [
      ...rows,
      [show, offersReturn && comeBackButton(tournament, say), offersPuzzle && puzzle].filter(
        (each) => !!each,
      ),
    ],
  };
}

/** How a pairing was settled, if its match had no winner to settle it. */
function rulingLine(match: Match, pairing: Pairing, title: string, say: Say): string | false {
  const { result, settledBy: by } = pairing;
  if (!result || !by || by === 'play' || match.players.some(({ verdict }) => verdict === 'won')) return false;
  const name = distinctName(match, at(match.players, winningSeatOf(pairing)), say);
  return say('tournament.ruling', { title, result, name, why: say('tournament.settledBy', { by, result }) });
}
