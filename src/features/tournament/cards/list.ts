import { bold, TimestampStyles, time } from 'discord.js';
import { button, type Card, clip } from '../../../discord/cards/card.ts';
import { selectRow } from '../../../discord/cards/controls.ts';
import { printRef } from '../../../discord/cards/custom-id.ts';
import { linkTo } from '../../../discord/cards/link.ts';
import { escapedName } from '../../../discord/cards/names.ts';
import { relativeTime } from '../../../discord/cards/time.ts';
import type { LiveMessage } from '../../../messages/live-message.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { Entrant, TournamentSummary } from '../rules/tournament.ts';
import { customId } from './ids.ts';
import { entrantName, tournamentKind, tournamentNumber } from './names.ts';

/** Ten lines with their links must fit in one message. */
const LONGEST_TITLE = 30;

export interface Listed extends TournamentSummary {
  readonly champion: Entrant | undefined;
  readonly card: LiveMessage | undefined;
}

export function tournamentListCard(
  listed: readonly Listed[],
  page: number,
  hasMore: boolean,
  say: Say,
): Card {
  const options = listed.map((each) => ({
    value: printRef(each),
    label: `${tournamentNumber(each, say)} · ${tournamentKind(each, say)}`,
  }));
  return {
    lines: [
      say(listed.length > 0 ? 'tournament.list.title' : 'tournament.list.empty'),
      ...listed.map(
        (each) =>
          `${bold(`#${each.id}`)} ${each.title ? escapedName(clip(each.title, LONGEST_TITLE)) : tournamentKind(each, say)} · ${stateOf(each, say)}`,
      ),
    ],
    rows: [
      selectRow(customId('tournamentList', page), options, say('tournament.button.details')),
      [
        ...(page > 0 ? [button(customId('tournamentList', page - 1), { emoji: '◀️' })] : []),
        ...(hasMore ? [button(customId('tournamentList', page + 1), { emoji: '▶️' })] : []),
      ],
    ],
  };
}

function stateOf({ round, startsAt, endedAt, champion, card }: Listed, say: Say): string {
  if (champion && endedAt)
    return `🏆 ${entrantName(champion, say)} · ${time(new Date(endedAt), TimestampStyles.ShortDate)}`;
  const state = round === 0 && startsAt ? relativeTime(startsAt) : say('tournament.list.round', { round });
  return `${state} ${card ? linkTo(card) : ''}`;
}
