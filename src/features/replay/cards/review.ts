import { ButtonStyle, subtext } from 'discord.js';
import { button, type Card, inRows, tab } from '../../../discord/cards/card.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { distinctName, plainName } from '../../../discord/cards/names.ts';
import { asNews } from '../../../discord/cards/scene.ts';
import { drawLeadChart } from '../../../drawing/lead-chart.ts';
import type { Scene } from '../../../drawing/painter.ts';
import { drawKeyTurn } from '../../../games/pictures.ts';
import { at } from '../../../lib/at.ts';
import type { Player } from '../../../match/rules/match.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { Lesson } from '../rules/critic.ts';
import type { KeyTurn } from '../rules/key-turns.ts';
import { customId } from './ids.ts';
import {
  altAfter,
  departureOf,
  headlineOf,
  newsOf,
  type PastMatch,
  sceneAfter,
  summaryLines,
} from './past-match.ts';

/** One page of a review, with one picture, since a phone shrinks several. Page 0 is the overview. */
export function reviewCard(past: PastMatch, keyTurns: readonly KeyTurn[], asked: number, say: Say): Card {
  const { match } = past;
  const page = asked <= keyTurns.length ? asked : 0;
  const keyTurn = keyTurns[page - 1];
  const tabs = [
    button(customId('reviewPage', match, 0), {
      emoji: '📈',
      style: keyTurn ? ButtonStyle.Secondary : ButtonStyle.Primary,
    }),
    ...keyTurns.map((_, index) =>
      tab(customId('reviewPage', match, index + 1), `${index + 1}`, index + 1 === page),
    ),
  ];
  const toReplay = customId('step', match, keyTurn?.lesson?.turn ?? keyTurn?.turn ?? 0);
  return {
    ...(keyTurn ? keyTurnPage(past, keyTurn, page, say) : overview(past, keyTurns, say)),
    rows: [...(tabs.length > 1 ? inRows(tabs) : []), [button(toReplay, { label: say('review.toReplay') })]],
  };
}

function overview(past: PastMatch, keyTurns: readonly KeyTurn[], say: Say): Card {
  const { match, record, moments } = past;
  const scores = match.players.map(
    (player) => `${distinctName(match, player, say, plainName)} ${match.status.scores[player.seat]}`,
  );
  const chart = drawLeadChart({
    scores: moments.map(({ status }) => status.scores),
    playing: moments.map(({ status }) => status.playing),
    teams: record.teams,
    marks: marksOf(match),
    turningPoints: keyTurns.map(({ turn }) => turn),
  });
  const facts = match.players.flatMap((player) => factsAbout(past, player, say));
  return {
    lines: [
      ...summaryLines(past, say),
      ...keyTurns.map((keyTurn, index) => `**(${index + 1})** ${titleOf(past, keyTurn, say)}`),
      subtext([...facts, say('review.chartLegend', { pages: keyTurns.length })].join(' ')),
    ],
    pictures: [{ name: 'lead.png', data: chart, alt: say('review.chartAlt', { scores }) }],
  };
}

/** Every hit that a player took, whether or not it has a page; the turns that they missed; and when they left. */
function factsAbout({ match, record, moments }: PastMatch, player: Player, say: Say): string[] {
  const { seat } = player;
  const listing = (key: 'review.hitOn' | 'review.clockOn', isListed: (turn: number) => boolean) => {
    const turns = [...moments.keys()].filter(isListed);
    return turns.length > 0 ? [say(key, { who: { seat }, game: match.game, ...listOf(turns) })] : [];
  };
  return [
    ...listing('review.hitOn', (turn) => at(moments, turn).hits.some((hit) => hit.seat === seat)),
    ...listing('review.clockOn', (turn) => record.sources[turn - 1]?.[seat] === 'clock'),
    // Of more than two, the story has told it.
    ...(player.resignedTurn && match.players.length === 2 ? [departureOf(player, say)] : []),
  ];
}

/** A match of 200 turns may have more missed ones than a message holds. */
const MOST_LISTED = 12;

function listOf(turns: readonly number[]) {
  return {
    turns: turns.slice(0, MOST_LISTED),
    count: turns.length,
    more: Math.max(0, turns.length - MOST_LISTED),
  };
}

function titleOf(past: PastMatch, { turn, lesson }: KeyTurn, say: Say): string {
  const headline = headlineOf(past, turn, say);
  if (!lesson || lesson.hitThrough) return headline ?? '';
  const missed = say('review.missedChance', { who: { seat: lesson.seat } });
  return headline
    ? say('story.both', { first: headline, second: missed })
    : say('replay.headline', { turn, what: missed });
}

function keyTurnPage(past: PastMatch, keyTurn: KeyTurn, number: number, say: Say): Card {
  const { turn, lesson } = keyTurn;
  const title = `**(${number}) ${titleOf(past, keyTurn, say)}**`;
  const picture = (scene: Scene, alt: string) => ({
    name: `review-${number}.png`,
    data: drawKeyTurn(past.match.rules, scene, number),
    alt: `(${number}) ${alt}`,
  });
  if (!lesson) {
    return {
      lines: [title, asNews(newsOf(past, turn, say))],
      pictures: [picture(sceneAfter(past, turn), altAfter(past, turn, say))],
    };
  }

  const scene = { ...sceneAfter(past, lesson.turn - 1), events: [], advice: lesson };
  const legend = say('review.boardLegend', { turn: lesson.turn });
  const board = past.match.rules.describeBoard(scene.view).map((line) => say(line));
  return {
    lines: [title, ...lessonLines(past, lesson, say), subtext(legend)],
    pictures: [picture(scene, [legend, ...board].join(' '))],
  };
}

function lessonLines({ match, record, moments }: PastMatch, lesson: Lesson, say: Say): string[] {
  const { turn, seat, played, better, reason, hitThrough = 'chance' } = lesson;
  const { view } = at(moments, turn - 1);
  const verdict = at(record.sources, turn - 1)[seat] === 'clock' ? 'clock' : hitThrough;
  return [
    say('review.played', {
      verdict,
      turn,
      name: distinctName(match, at(match.players, seat), say),
      order: match.rules.describeOrder(view, seat, played),
    }),
    say('review.better', { verdict: hitThrough, order: match.rules.describeOrder(view, seat, better) }),
    say('review.why', { reason }),
  ];
}
