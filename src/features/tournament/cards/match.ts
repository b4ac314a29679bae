import { subtext } from 'discord.js';
import { button, type Card } from '../../../discord/cards/card.ts';
import { distinctName } from '../../../discord/cards/names.ts';
import { at } from '../../../lib/at.ts';
import type { Match } from '../../../match/rules/match.ts';
import { isNoShow } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import { customId } from '../../play/ids.ts';
import { FORMATS } from '../formats/list.ts';
import { winningSeatOf } from '../running/matches.ts';
import type { Pairing } from '../tournament.ts';
import { comeBackButton } from './card.ts';
import { tournamentNumber } from './names.ts';

/** A tournament's match says so, and its result leads back there. Someone who comes late finds their way in again. */
export function withTournament(card: Card, store: Store, match: Match, say: Say): Card {
  if (match.origin !== 'tournament') return card;
  const { lines, rows = [] } = card;
  const pairing = store.tournaments.pairingOfMatch(match.id);
  if (!pairing) return { ...card, lines: [...lines, say('tournament.playedAgain')] };
  const tournament = store.tournaments.summaryOf(pairing.tournamentId);
  if (!tournament) return card;
  const { id, format } = tournament;
  const title = tournamentNumber(tournament, say);
  if (!match.endedAt)
    return {
      ...card,
      lines: [...lines, match.turn === 1 && subtext(say('tournament.matchNote', { title }))],
    };

  const show = button(customId('tournament', id, 'show'), { label: title, emoji: '🏆' });
  const offersReturn = match.players.some(isNoShow) && !FORMATS[format].eliminates;
  return {
    ...card,
    lines: [
      ...lines,
      rulingLine(match, pairing, title, say),
      offersReturn && subtext(say('tournament.walkoverNote')),
    ],
    rows: [...rows, offersReturn ? [show, comeBackButton(id, say)] : [show]],
  };
}

/** How a pairing was settled, if its match had no winner to settle it. */
function rulingLine(match: Match, pairing: Pairing, title: string, say: Say): string | false {
  const { result, settledBy: by } = pairing;
  if (!result || !by || by === 'play' || match.players.some(({ verdict }) => verdict === 'won')) return false;
  const name = distinctName(match, at(match.players, winningSeatOf(pairing)), say);
  return say('tournament.ruling', { title, result, name, why: say('tournament.settledBy', { by, result }) });
}
