import { ButtonStyle, bold, subtext } from 'discord.js';
import { type Button, button, type Card, inRows } from '../../../discord/cards/card.ts';
import type { Ref } from '../../../discord/cards/custom-id.ts';
import type { CardOptions } from '../../../discord/delivery/snapshot.ts';
import type { Say } from '../../../text/catalogue.ts';
import { customId } from '../ids.ts';
import { canComeBack, enteredIn } from '../rules/entrants.ts';
import { FORMATS } from '../rules/formats.ts';
import { unsettledOf } from '../rules/pairings.ts';
import type { Tournament } from '../rules/tournament.ts';
import type { LinkOf } from './lines.ts';
import { closingLines, heading, legendLine, pairingLine, podiumLines, roundName, when } from './lines.ts';
import { listedName } from './names.ts';
import { ENTRANTS_PER_PAGE, pictureOf, type TournamentPicture } from './picture.ts';

export const PAIRINGS_PER_PAGE = ENTRANTS_PER_PAGE / 2;

/** Even the longest names fit in a message, this many at a time. */
export const ENTRIES_PER_PAGE = 32;

/** The message that everyone sees. Where not everything fits, the matches that are still on come first. */
export function tournamentCard(linkOf: LinkOf, tournament: Tournament, say: Say, options: CardOptions): Card {
  const { state, round, pairings, cancelReason } = tournament;
  const top = [
    heading(tournament, say),
    cancelReason && say('tournament.cancelled', { reason: cancelReason }),
    !tournament.endedAt && options.notice && say('tournament.paused', options.notice.values),
  ].filter((line) => typeof line === 'string');
  const rows = cardButtons(tournament, say);
  if (round === 0)
    return { lines: [...top, ...(state === 'open' ? entryLines(tournament, 0, say) : [])], rows };

  const present = pairings.filter((pairing) => pairing.round === round);
  const inOrder =
    present.length > PAIRINGS_PER_PAGE ? [...new Set([...unsettledOf(tournament), ...present])] : present;
  const listed = state === 'running' ? inOrder.slice(0, PAIRINGS_PER_PAGE) : [];
  const picture = pictureOf(tournament, round, 0);
  return {
    lines: [
      ...top,
      ...podiumLines(tournament, say),
      ...closingLines(tournament, say),
      state === 'running' && progressLine(tournament, say),
      ...listed.map((pairing) => pairingLine(linkOf, tournament, pairing, say)),
      state === 'running' &&
        present.length > listed.length &&
        subtext(say('tournament.morePairings', { count: present.length - listed.length })),
      legendLine(tournament, picture, listed, say),
    ],
    pictures: picturesFor(picture, options, say),
    rows,
  };
}

export function picturesFor(picture: TournamentPicture, options: CardOptions, say: Say): Card['pictures'] {
  if (options.picture === 'kept') return 'kept';
  return options.picture === 'new' ? [picture.draw(say)] : [];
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
  const { format, pace, startsAt, weekly, fillTo, level } = tournament;
  const entered = enteredIn(tournament);
  const shown = entered.slice(page * ENTRIES_PER_PAGE, (page + 1) * ENTRIES_PER_PAGE);
  const names = shown.map((entrant) => listedName(tournament, entrant, say));
  return [
    startsAt
      ? say('tournament.starts', { when: when(startsAt), weekly: String(!!weekly) })
      : say('tournament.startsByHand'),
    `⏱️ ${say(`pace.${pace}`)}`,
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
  if (state === 'open') {
    const face = { label: say('button.lobby.join'), style: ButtonStyle.Success } as const;
    return [button(customId('tournament', tournament, 'join'), face), leave, startButton(tournament, say)];
  }
  return entrants.some((entrant) => canComeBack(tournament, entrant))
    ? [comeBackButton(tournament, say), leave]
    : [leave];
}

export function detailsButton(tournament: Ref, say: Say): Button {
  return button(customId('tournament', tournament, 'show'), { label: say('tournament.button.details') });
}

export function comeBackButton(tournament: Ref, say: Say): Button {
  const label = say('tournament.button.comeBack');
  return button(customId('tournament', tournament, 'join'), { label, style: ButtonStyle.Success });
}

export function organiseButton(tournament: Ref, say: Say): Button {
  return button(customId('organise', tournament, 'panel', ''), { label: say('tournament.button.organise') });
}

export function startButton(tournament: Ref, say: Say): Button {
  return button(customId('organise', tournament, 'start', ''), {
    label: say('button.start'),
    style: ButtonStyle.Primary,
  });
}
