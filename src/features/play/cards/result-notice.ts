import { subtext } from 'discord.js';
import type { Button, Card, Line } from '../../../discord/cards/card.ts';
import { nameAndScore } from '../../../discord/cards/names.ts';
import { primaryButton } from '../../../discord/cards/parts.ts';
import { resultLine } from '../../../discord/cards/result.ts';
import { matchNumber } from '../../../discord/cards/title.ts';
import type { App } from '../../../discord/feature.ts';
import type { Match } from '../../../match/rules/match.ts';
import { byRank, isCompulsory, shortlist } from '../../../match/rules/players.ts';
import type { Say } from '../../../text/catalogue.ts';
import { customId } from './ids.ts';

/** A result for those who did not follow the match. `where` leads to its board. */
export function resultNoticeCard(app: App, match: Match, say: Say, where?: string): Card {
  return {
    lines: [
      `**${matchNumber(match, say)}** · ${resultLine(match, say)}`,
      ...shortlist(match, byRank(match)).map((player) => nameAndScore(match, player, say)),
      ...resultLines(app, match, say, 'notice'),
      where && subtext(say('result.playedIn', { where })),
    ],
    rows: [resultButtons(app, match, say)],
  };
}

/** The result beside a match's thread. It offers Rematch too, since buttons may fail once that is archived. */
export function threadResultCard(app: App, match: Match, say: Say, thread: string): Card {
  return { ...resultNoticeCard(app, match, say, thread), rows: [afterButtons(app, match, say)] };
}

export function afterButtons(app: App, match: Match, say: Say): Button[] {
  const rematch = primaryButton(customId('rematch', match), say('button.rematch'));
  // Whatever called this match opens the next itself. A rematch would run a second clock beside that.
  return [
    ...(isCompulsory(match) || match.openSeats !== null ? [] : [rematch]),
    ...resultButtons(app, match, say),
  ];
}

/** What other features say of a match, once it has finished. */
export function resultLines(
  { store, features }: App,
  match: Match,
  say: Say,
  on: 'board' | 'notice',
): Line[] {
  if (!hasResult(match)) return [];
  return features.flatMap((feature) => feature.resultLines?.(store, match, say, on) ?? []);
}

export function resultButtons({ features }: App, match: Match, say: Say): Button[] {
  return hasResult(match) ? features.flatMap((feature) => feature.resultButtons?.(match, say) ?? []) : [];
}

const hasResult = ({ state, isPractice }: Match) => state === 'finished' && !isPractice;
