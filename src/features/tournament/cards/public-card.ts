import { bold, subtext, userMention } from 'discord.js';
import {
  type Button,
  button,
  type Card,
  inRows,
  type Line,
  LONGEST_CONTENT,
} from '../../../discord/cards/card.ts';
import type { Ref } from '../../../discord/cards/custom-id.ts';
import { picturesOf, primaryButton, successButton } from '../../../discord/cards/parts.ts';
import type { CardOptions } from '../../../discord/delivery/snapshot.ts';
import type { Say } from '../../../text/catalogue.ts';
import { puzzleButton } from '../../puzzle/index.ts';
import {
  canComeBack,
  enteredIn,
  isAskingWhoIsThere,
  presentIn,
  takesLateEntries,
} from '../rules/entrants.ts';
import { FORMATS } from '../rules/formats.ts';
import { unsettledOf } from '../rules/pairings.ts';
import type { Pairing, Tournament } from '../rules/tournament.ts';
import { customId } from './ids.ts';
import type { LinkOf } from './lines.ts';
import { closingLines, heading, legendLine, pairingLine, podiumLines, roundName, when } from './lines.ts';
import { listedName } from './names.ts';
import { ENTRANTS_PER_PAGE, pictureOf } from './picture.ts';

export const PAIRINGS_PER_PAGE = ENTRANTS_PER_PAGE / 2;

const MOST_PAIRINGS = 16;

/** Even the longest names fit in a message, this many at a time. */
export const ENTRIES_PER_PAGE = 32;

/** The message that everyone sees. `waiting` is for those who have no match just now. */
export function tournamentCard(
  linkOf: LinkOf,
  tournament: Tournament,
  say: Say,
  options: CardOptions,
  waiting: string | false,
): Card {
  const { state, round, cancelReason } = tournament;
  const top = [
    heading(tournament, say),
    cancelReason && say('tournament.cancelled', { reason: cancelReason }),
    !tournament.endedAt && options.notice && say('tournament.paused', options.notice.values),
  ].filter((line) => typeof line === 'string');
  const rows = cardButtons(tournament, say);
  if (round === 0)
    return { lines: [...top, ...(state === 'open' ? entryLines(tournament, 0, say) : [])], rows };

  const picture = pictureOf(tournament, round, 0);
  const { pings = [] } = options;
  const above = [
    ...top,
    ...podiumLines(tournament, say),
    ...closingLines(tournament, say),
    state === 'running' ? progressLine(tournament, say) : bold(roundName(tournament, round, say)),
  ];
  const below = (listed: readonly Pairing[]) => [
    waiting,
    takesLateEntries(tournament) && subtext(say('tournament.lateEntries')),
    legendLine(tournament, picture, listed, say),
    pings.length > 0 && say('tournament.resting', { people: pings.map(userMention).join(' ') }),
  ];
  return {
    lines: withPairings(linkOf, tournament, round, say, above, below),
    pictures: picturesOf(options, () => picture.draw(say)),
    rows: [...rows, waiting ? [puzzleButton(say)] : []],
    pings,
  };
}

/** What a round leaves in the channel. */
export function pastRoundCard(linkOf: LinkOf, tournament: Tournament, round: number, say: Say): Card {
  const above = [heading(tournament, say), bold(roundName(tournament, round, say))];
  return {
    lines: withPairings(linkOf, tournament, round, say, above, () => []),
    rows: [[detailsButton(tournament, say)]],
  };
}

/** Lists as many of a round's pairings as fit. If that is not all, the matches that are still on come first. */
function withPairings(
  linkOf: LinkOf,
  tournament: Tournament,
  round: number,
  say: Say,
  above: readonly Line[],
  below: (listed: readonly Pairing[]) => Line[],
): Line[] {
  const all = tournament.pairings.filter((pairing) => pairing.round === round);
  const byUrgency = all.toSorted((a, b) => +!!a.result - +!!b.result).slice(0, MOST_PAIRINGS);
  const written = new Map(
    byUrgency.map((pairing) => [pairing, pairingLine(linkOf, tournament, pairing, say)]),
  );
  for (let count = byUrgency.length; ; count--) {
    const listed = count === all.length ? all : byUrgency.slice(0, count);
    const lines = [
      ...above,
      ...listed.map((pairing) => written.get(pairing)),
      count < all.length && subtext(say('tournament.morePairings', { count: all.length - count })),
      ...below(listed),
    ];
    if (count === 0 || lines.filter(Boolean).join('\n').length <= LONGEST_CONTENT) return lines;
  }
}

function progressLine(tournament: Tournament, say: Say): string {
  const { round, entrants } = tournament;
  const progress = say('tournament.progress', {
    entrants: entrants.length,
    left: unsettledOf(tournament).length,
  });
  return `${bold(roundName(tournament, round, say))} · ${progress}`;
}

/** The terms of a tournament that has yet to start, and one page of who is in it. */
export function entryLines(tournament: Tournament, page: number, say: Say): (string | false)[] {
  const { format, pace, weekly, fillTo, level, rounds } = tournament;
  const startsAt = tournament.announcedStart ?? tournament.startsAt;
  const isAsking = isAskingWhoIsThere(tournament);
  const here = new Set(isAsking ? presentIn(tournament, Date.now()) : []);
  const entered = enteredIn(tournament);
  const shown = entered.slice(page * ENTRIES_PER_PAGE, (page + 1) * ENTRIES_PER_PAGE);
  const names = shown.map(
    (entrant) => `${listedName(tournament, entrant, say)}${here.has(entrant) ? ' ✓' : ''}`,
  );
  return [
    startsAt
      ? say('tournament.starts', {
          when: when(startsAt),
          weekly: String(!!weekly && startsAt === tournament.startsAt),
        })
      : say('tournament.startsByHand'),
    isAsking && say('tournament.whoIsThere'),
    `⏱️ ${say(`pace.${pace}`)}${rounds ? ` · ${say('tournament.rounds', { rounds })}` : ''}`,
    fillTo > 0 && say('tournament.filled', { fillTo, level: say(`level.${level}`) }),
    say('tournament.entrants', {
      count: entered.length,
      most: FORMATS[format].mostEntrants,
      names: [...names, ...(entered.length > shown.length ? ['…'] : [])].join(', '),
    }),
    subtext(say(`tournament.format.${format}.rules`)),
  ];
}

export function cardButtons(tournament: Tournament, say: Say): Button[][] {
  const { endedAt, round } = tournament;
  const details = detailsButton(tournament, say);
  if (endedAt) return [round > 0 ? [details] : []];
  return inRows([...entryButtons(tournament, say), details, organiseButton(tournament, say)], 3);
}

/** Come back is offered only while one of these entrants could use it. */
export function entryButtons(tournament: Tournament, say: Say, entrants = tournament.entrants): Button[] {
  const { state } = tournament;
  const leave = button(customId('tournament', tournament, 'leave'), { label: say('button.lobby.leave') });
  const enterBot = button(customId('enterBot', tournament, ''), { label: say('tournament.button.enterBot') });
  if (state === 'open')
    return [
      joinButton(tournament, say),
      leave,
      startButton(tournament, say),
      ...(tournament.takesBots ? [enterBot] : []),
    ];
  return [
    takesLateEntries(tournament) && entrants === tournament.entrants && joinButton(tournament, say),
    entrants.some((entrant) => canComeBack(tournament, entrant)) && comeBackButton(tournament, say),
    leave,
  ].filter((each) => !!each);
}

export function joinButton(tournament: Tournament, say: Say): Button {
  const label = say(isAskingWhoIsThere(tournament) ? 'tournament.button.here' : 'button.lobby.join');
  return successButton(customId('tournament', tournament, 'join'), label);
}

export function detailsButton(tournament: Ref, say: Say): Button {
  return button(customId('tournament', tournament, 'show'), { label: say('tournament.button.details') });
}

export function comeBackButton(tournament: Ref, say: Say): Button {
  const label = say('tournament.button.comeBack');
  return successButton(customId('tournament', tournament, 'join'), label);
}

export function organiseButton(tournament: Ref, say: Say): Button {
  return button(customId('organise', tournament, 'panel', ''), { label: say('tournament.button.organise') });
}

export function startButton(tournament: Ref, say: Say): Button {
  return primaryButton(customId('organise', tournament, 'start', ''), say('button.start'));
}
