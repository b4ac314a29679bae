import { marksOf } from '../../../discord/cards/marks.ts';
import { nameAndScore } from '../../../discord/cards/names.ts';
import { resultLine } from '../../../discord/cards/result.ts';
import { eventsLine } from '../../../discord/cards/scene.ts';
import { matchNumber } from '../../../discord/cards/title.ts';
import type { Scene } from '../../../drawing/painter.ts';
import { at } from '../../../lib/at.ts';
import { type MatchRecord, type Moment, replay } from '../../../match/record.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import { byRank, hasTimedOut, shortlist } from '../../../match/rules/players.ts';
import type { Say } from '../../../text/catalogue.ts';
import { phrase } from '../../../text/phrase.ts';
import { describeHits, type Story, storyOf } from '../rules/story.ts';

/** A finished match, played again. */
export interface PastMatch {
  readonly match: Match;
  readonly record: MatchRecord;
  /** By turn, from 0 for the start. */
  readonly moments: readonly Moment[];
  readonly story: Story;
}

export function pastMatch(match: Match, record: MatchRecord): PastMatch {
  const moments = replay(record);
  return { match, record, moments, story: storyOf(record, moments) };
}

/** Who played, with what points, and how it ended. */
export function summaryLines(past: PastMatch, say: Say): (string | false)[] {
  const { match, story } = past;
  const sentences = story.sentences.map((each) => say(each));
  return [
    `**${matchNumber(match, say)}**`,
    ...shortlist(match, byRank(match)).map((player) => nameAndScore(match, player, say)),
    resultLine(match, say),
    sentences.length > 0 && sentences.join(' '),
  ];
}

/** What happened in a turn, and who left the match after it. */
export function newsOf({ match, record, moments }: PastMatch, turn: number, say: Say): string {
  const game = match.rules;
  const news =
    eventsLine(game, at(moments, turn).events, say) || say(turn === 0 ? game.pitch : 'board.quiet');
  const leavers = match.players.filter(({ seat }) => record.resignedTurns[seat] === turn + 1);
  return [news, ...leavers.map((player) => departureOf(player, say))].join(' ');
}

/** A player resigns while a turn awaits orders, and that turn may never be played. */
export function departureOf(player: Player, say: Say): string {
  return say(hasTimedOut(player) ? 'replay.timedOut' : 'replay.resigned', {
    who: { seat: player.seat },
    turn: (player.resignedTurn ?? 1) - 1,
  });
}

export function sceneAfter({ match, moments }: PastMatch, turn: number): Scene {
  const { view, events } = at(moments, turn);
  return { view, events, marks: marksOf(match) };
}

/** The text alternative of the board after a turn. */
export function altAfter(past: PastMatch, turn: number, say: Say): string {
  // A board's own heading names the turn that it awaits, which is one too far.
  const board = past.match.rules
    .describeBoard(at(past.moments, turn).view)
    .filter(({ key }) => !key.endsWith('.board.turn'));
  const news = newsOf(past, turn, say).replaceAll('**', '');
  return [say('replay.boardAlt', { turn, news }), ...board.map((line) => say(line))].join(' ');
}

/** A turn in a few words: its hits, or else that it was the turning point. */
export function headlineOf({ match, moments, story }: PastMatch, turn: number, say: Say): string | undefined {
  const { hits } = at(moments, turn);
  const turning = story.turningPoint?.turn === turn ? story.turningPoint : undefined;
  const hit = hits.length > 0 ? describeHits(match.game, hits) : undefined;
  const what =
    hit && turning?.what.key === 'story.leaderLeft'
      ? phrase('story.both', { first: hit, second: turning.what })
      : (hit ?? turning?.what);
  return what && `${turning ? '⭐ ' : ''}${say('replay.headline', { turn, what })}`;
}
