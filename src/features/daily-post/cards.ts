import { subtext, userMention } from 'discord.js';
import type { Line } from '../../discord/cards/card.ts';
import { speakOn } from '../../discord/cards/language.ts';
import { picturesOf, primaryButton } from '../../discord/cards/parts.ts';
import type { Snapshot } from '../../discord/delivery/snapshot.ts';
import type { App } from '../../discord/feature.ts';
import { DAY, dateOf, daysBefore } from '../../lib/durations.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import type { Say } from '../../text/catalogue.ts';
import { levelName, PUZZLE_MARKS, puzzleId, puzzlePreview, type Solve } from '../puzzle/index.ts';
import { exclusionTable } from '../ratings/index.ts';
import { serverStreak } from './posts.ts';
import { solveTable } from './store.ts';

const MOST_SOLVERS = 10;

export function dailyPostSnapshot({ store }: App, message: LiveMessage): Snapshot | undefined {
  const { serverId, subjectId } = message;
  if (!serverId) return undefined;
  const date = dateOf(subjectId * DAY);
  const say = speakOn(message, store.servers.get(serverId), PUZZLE_MARKS);
  const solves = solveTable(store)
    .all({ serverId, date: daysBefore(date, 1) }, 'level')
    .filter(({ userId }) => !exclusionTable(store).reasonFor(serverId, userId));
  const streak = serverStreak(store, serverId, date);
  const title = say('dailyPost.heading', { date });
  return {
    message,
    say,
    title,
    turn: 1,
    pings: [],
    card(options) {
      const preview = puzzlePreview(date, say);
      return {
        lines: [
          `🧩 **${title}**`,
          preview.task,
          ...solverLines(solves, say),
          streak > 0 && say('dailyPost.streak', { streak }),
          subtext(say('dailyPost.listed')),
        ],
        pictures: picturesOf(options, preview.draw),
        rows: [[primaryButton(puzzleId, say('dailyPost.solve'))]],
      };
    },
  };
}

/** Most puzzles first, then fewest tries. */
function solverLines(solves: readonly Solve[], say: Say): Line[] {
  const triesIn = (own: readonly Solve[]) => own.reduce((sum, { tries }) => sum + tries, 0);
  const solvers = [...new Set(solves.map(({ userId }) => userId))]
    .map((userId) => ({ userId, own: solves.filter((solve) => solve.userId === userId) }))
    .sort((a, b) => b.own.length - a.own.length || triesIn(a.own) - triesIn(b.own));
  const more = solvers.length - MOST_SOLVERS;
  return [
    solvers.length > 0 && say('dailyPost.yesterday'),
    ...solvers.slice(0, MOST_SOLVERS).map(({ userId, own }) => {
      const each = own.map(({ level, tries }) => say('dailyPost.tries', { level: levelName(level), tries }));
      return [userMention(userId), ...each].join(' · ');
    }),
    more > 0 && say('dailyPost.more', { more }),
  ];
}
