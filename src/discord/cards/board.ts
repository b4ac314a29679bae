import { ButtonStyle, subtext, TimestampStyles, time, userMention } from 'discord.js';
import { at } from '../../at.ts';
import { deadlineOf, MISSES_THAT_RESIGN } from '../../match/deadlines.ts';
import { levelEarned } from '../../match/opening.ts';
import { hasTeams, hasTimedOut, isSolo, marksOf, peopleIn, teamsOf } from '../../match/players.ts';
import { isUnattended, lastEvents, type Table } from '../../match/table.ts';
import { TEAM_EMOJI } from '../../render/index.ts';
import type { Match, Player } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import type { Say } from '../../text/catalogue.ts';
import type { Phrase } from '../../text/phrase.ts';
import { actionId } from '../action-ids.ts';
import { type Button, button, type Card } from '../card.ts';
import { badgedName } from '../names.ts';
import { padIdsOf, padRows } from './pad.ts';
import { ratingChange, resultLine } from './result.ts';
import { boardPicture, eventsLine } from './scene.ts';

const TURNS_TAUGHT = 6;

export interface BoardOptions {
  /** Without it, the message keeps the picture that it has. */
  readonly withPicture: boolean;
  readonly armed?: string;
  readonly pings?: readonly string[];
  /** Why the match is paused. */
  readonly notice?: Phrase;
}

/** A started match's public message. */
export function boardCard(store: Store, table: Table, say: Say, options: BoardOptions): Card {
  const { match, game, view } = table;
  const { withPicture, armed, pings = [], notice } = options;
  const events = lastEvents(store, table);
  const isOpen = match.state === 'running';
  const headline = isOpen ? turnLine(table, say, !notice) : resultLine(table, say);
  return {
    lines: [
      `**${say(game.name)} #${match.id}** · ${headline}`,
      notice && say(notice),
      ...match.players
        .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0) || a.team - b.team)
        .map((player) => playerLine(table, player, say)),
      isOpen && match.teaches && match.turn <= TURNS_TAUGHT && subtext(say(game.pitch)),
      newsLine(table, eventsLine(game, events, say), say),
      pings.length > 0 && pings.map(userMention).join(' '),
    ],
    pictures: withPicture ? [boardPicture(game, { view, events, marks: marksOf(match) }, say)] : 'kept',
    rows: isOpen ? pad(table, armed) : afterButtons(match, say),
    pings,
  };
}

function turnLine(table: Table, say: Say, isClockRunning: boolean): string {
  const { match, status } = table;
  const hasClock = isClockRunning && !isSolo(match) && !isUnattended(table);
  return [
    say('board.turn', { turn: status.turn, last: status.lastTurn }),
    hasTeams(match) && teamScores(table),
    hasClock && say('board.ends', { when: time(new Date(deadlineOf(match)), TimestampStyles.RelativeTime) }),
    !match.rated && say('board.unrated'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function teamScores({ match, status }: Table): string {
  return teamsOf(match)
    .map(
      (team, index) =>
        `${TEAM_EMOJI[index]} ${team.reduce((sum, { seat }) => sum + at(status.scores, seat), 0)}`,
    )
    .join(' ');
}

function playerLine(table: Table, player: Player, say: Say): string {
  const { match, status } = table;
  return [
    `${hasTeams(match) ? `${TEAM_EMOJI[player.team]} ` : ''}${badgedName(match, player, say)} · **${at(status.scores, player.seat)}**`,
    match.state === 'running' ? seatState(table, player, say) : ratingChange(match, player),
  ]
    .filter(Boolean)
    .join(' · ');
}

function seatState({ match, game, view, status, orders }: Table, player: Player, say: Say): string {
  const { seat, kind, missedTurns, resignedTurn } = player;
  if (hasTimedOut(player)) return say('board.timedOut');
  if (!status.playing[seat]) return say(resignedTurn ? 'board.resigned' : 'board.out');
  const state = say(game.describeSeat(view, seat));
  if (kind === 'bot' || isSolo(match)) return state;
  if (orders[seat]) return `${state} ✓`;
  return missedTurns > 0
    ? `${state} · ${say('board.missed', { missedTurns, most: MISSES_THAT_RESIGN })}`
    : state;
}

function newsLine(table: Table, news: string, say: Say): string | false {
  if (table.match.state !== 'running') return !!news && subtext(news);
  if (isUnattended(table)) return subtext(`${news} ${say('board.botsFinish')}`.trim());
  return subtext(news || say(isSolo(table.match) ? 'board.yourMove' : 'board.secretOrders'));
}

/** With one person in the match the pad is theirs; with several it is neutral. */
function pad(table: Table, armed?: string): Button[][] {
  const { match, game, view } = table;
  if (isUnattended(table)) return [];
  const keys = isSolo(match) ? game.pad(view, at(peopleIn(match), 0).seat, armed) : game.pad(view);
  return padRows(keys, padIdsOf(match));
}

function afterButtons(match: Match, say: Say): Button[][] {
  const { id, state } = match;
  const rematch = button(actionId('rematch', id), {
    label: say('button.rematch'),
    style: ButtonStyle.Primary,
  });
  if (state !== 'finished') return [[rematch]];
  const level = levelEarned(match);
  return [
    [
      rematch,
      button(actionId('replay', id), { label: say('button.replay') }),
      button(actionId('review', id), { label: say('button.review') }),
    ],
    level
      ? [
          button(actionId('nextLevel', id), {
            label: say('button.nextLevel', { level: say(`level.${level}`) }),
            style: ButtonStyle.Success,
          }),
        ]
      : [],
  ];
}
