import { subtext } from 'discord.js';
import { type Button, button, type Card, type Control, MOST_OPTIONS } from '../../../discord/cards/card.ts';
import { selectRow } from '../../../discord/cards/controls.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { badgedName, emojiOf, plainName } from '../../../discord/cards/names.ts';
import { asNews } from '../../../discord/cards/scene.ts';
import { matchTitle } from '../../../discord/cards/title.ts';
import { drawPastBoard } from '../../../games/pictures.ts';
import { at } from '../../../lib/at.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import { shortlist } from '../../../match/rules/players.ts';
import type { Say } from '../../../text/catalogue.ts';
import { customId } from './ids.ts';
import { altAfter, headlineOf, newsOf, type PastMatch, sceneAfter, summaryLines } from './past-match.ts';

/** The animation, with the story of the match. */
function animationCard(past: PastMatch, gif: Buffer, say: Say): Card {
  const { match } = past;
  const alt = say('replay.alt', { title: matchTitle(match, say, plainName), turns: match.turn - 1 });
  return { lines: summaryLines(past, say), pictures: [{ name: 'replay.gif', data: gif, alt }] };
}

export function replayCard(past: PastMatch, gif: Buffer, say: Say): Card {
  return { ...animationCard(past, gif, say), rows: replayControls(past, say) };
}

/** For a channel. It has buttons only where everyone may open the match, and each opens a private copy. */
export function sharedReplayCard(past: PastMatch, gif: Buffer, say: Say, isOpenToAll: boolean): Card {
  const { match } = past;
  const buttons = [
    button(customId('step', match, 0), { label: say('review.toReplay') }),
    ...reviewButtons(match, say),
  ];
  return { ...animationCard(past, gif, say), rows: isOpenToAll ? [buttons] : [] };
}

/** With no name, alias or number: only the letters on the board, and the story. */
export function anonymousReplayCard({ match, story }: PastMatch, gif: Buffer, say: Say): Card {
  const alt = say('replay.alt', { title: match.rules.name, turns: match.turn - 1 });
  return {
    lines: [`**${say(match.rules.name)}**`, story.sentences.map((each) => say(each)).join(' ') || false],
    pictures: [{ name: 'replay.gif', data: gif, alt }],
  };
}

/** The board after one turn, with the orders that led to it. Turn 0 is the start. */
export function stepCard(past: PastMatch, asked: number, say: Say): Card {
  const { match, record, moments } = past;
  const last = record.orders.length;
  const turn = Math.min(asked, last);
  const { status } = at(moments, turn);
  const { scores } = status;
  const players = shortlist({ ...match, status }, match.players.slice(0, scores.length));
  const marks = marksOf(match);

  function orderOf({ seat }: Player): string {
    if (turn === 0) return say('replay.ready');
    const order = at(record.orders, turn - 1)[seat];
    if (!order) return say('board.out');
    const played = match.rules.describeOrder(at(moments, turn - 1).view, seat, order);
    return at(record.sources, turn - 1)[seat] === 'clock' ? say('replay.clock', { played }) : say(played);
  }

  // A player's line has a mark and no name, so that it seldom wraps and the message keeps its height.
  return {
    lines: [
      `**${say(match.rules.name)}** · ${turn === 0 ? say('replay.start') : say('board.turn', { turn, last })}`,
      subtext(players.map((player) => badgedName({ ...match, status }, player, say)).join(' · ')),
      ...players.map((player) => {
        const { seat } = player;
        return `${emojiOf(status, seat)} **${marks[seat]}** · **${scores[seat]}** · ${orderOf(player)}`;
      }),
      asNews(newsOf(past, turn, say)),
    ],
    pictures: [
      {
        name: 'board.png',
        data: drawPastBoard(match.rules, sceneAfter(past, turn)),
        alt: altAfter(past, turn, say),
      },
    ],
    rows: replayControls(past, say, turn),
  };
}

/** The same controls in the same places on every turn, and under the animation. */
function replayControls(past: PastMatch, say: Say, shown?: number): Control[][] {
  const { match } = past;
  return [
    stepButtons(past.match, shown),
    jumpMenu(past, say),
    [
      button(customId('replay', match), { label: say('button.animate'), disabled: shown === undefined }),
      ...reviewButtons(match, say),
      button(customId('shareReplay', match), { label: say('replay.share') }),
    ],
  ];
}

/** A review weighs each order against the others', which a crowd has too many of. */
export function reviewButtons(match: Match, say: Say): Button[] {
  return match.openSeats === null ? [button(customId('review', match), { label: say('button.review') })] : [];
}

function stepButtons(match: Match, shown?: number): Button[] {
  const last = match.turn - 1;
  const to = (emoji: string, wanted: number) => {
    const turn = Math.max(0, Math.min(wanted, last));
    return button(customId('step', match, turn), { emoji, disabled: turn === shown });
  };
  return [to('⏮️', 0), to('◀️', (shown ?? last) - 1), to('▶️', (shown ?? 0) + 1), to('⏭️', last)];
}

function jumpMenu(past: PastMatch, say: Say): Control[] {
  const all = past.moments.flatMap((_, turn) => {
    const headline = headlineOf(past, turn, say);
    return headline ? { label: headline, value: String(turn) } : [];
  });
  const options = all.filter(
    ({ value }, index) => index < MOST_OPTIONS - 1 || Number(value) === past.story.turningPoint?.turn,
  );
  return selectRow(customId('jump', past.match), options, say('replay.jump'));
}
