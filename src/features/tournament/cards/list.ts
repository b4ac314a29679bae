import { bold, TimestampStyles, time } from 'discord.js';
import { button, type Card } from '../../../discord/cards/card.ts';
import { selectRow } from '../../../discord/cards/controls.ts';
import { linkTo } from '../../../discord/cards/link.ts';
import { relativeTime } from '../../../discord/cards/time.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import { customId } from '../../play/ids.ts';
import { cardOf } from '../running/card-message.ts';
import type { TournamentSummary } from '../tournament.ts';
import { entrantName, tournamentKind, tournamentNumber } from './names.ts';

const PER_PAGE = 10;

/** A server's tournaments: the current ones, and then the finished ones with their Champions. */
export function tournamentListCard(
  store: Store,
  serverId: string,
  page: number,
  say: Say,
  canSee: (id: number) => boolean,
): Card {
  const current = store.tournaments.currentIn(serverId);
  const skipped = page * PER_PAGE;
  const all = [
    ...current.slice(skipped),
    ...store.tournaments.finishedIn(serverId, Math.max(0, skipped - current.length), PER_PAGE + 1),
  ];
  const shown = all.slice(0, PER_PAGE).filter(({ id }) => canSee(id));
  const options = shown.map((tournament) => ({
    value: String(tournament.id),
    label: `${tournamentNumber(tournament, say)} · ${tournamentKind(tournament, say)}`,
  }));
  return {
    lines: [
      say(shown.length > 0 ? 'tournament.list.title' : 'tournament.list.empty'),
      ...shown.map(
        (each) => `${bold(`#${each.id}`)} ${tournamentKind(each, say)} · ${stateOf(store, each, say)}`,
      ),
    ],
    rows: [
      selectRow(customId('tournamentList', page), options, say('tournament.button.details')),
      [
        ...(page > 0 ? [button(customId('tournamentList', page - 1), { emoji: '◀️' })] : []),
        ...(all.length > PER_PAGE ? [button(customId('tournamentList', page + 1), { emoji: '▶️' })] : []),
      ],
    ],
  };
}

function stateOf(store: Store, { id, round, startsAt, endedAt }: TournamentSummary, say: Say): string {
  const champion = store.tournaments.championOf(id);
  if (champion && endedAt)
    return `🏆 ${entrantName(champion, say)} · ${time(new Date(endedAt), TimestampStyles.ShortDate)}`;
  const card = cardOf(store, id);
  const state = round === 0 && startsAt ? relativeTime(startsAt) : say('tournament.list.round', { round });
  return `${state} ${card ? linkTo(card) : ''}`;
}
