import type { Feature } from './discord/feature.ts';
import { announcements } from './features/announcements/index.ts';
import { badges } from './features/badges/index.ts';
import { dailyPost } from './features/daily-post/index.ts';
import { forget } from './features/forget/index.ts';
import { leaderboards } from './features/leaderboards/index.ts';
import { learn } from './features/learn/index.ts';
import { matches } from './features/matches/index.ts';
import { ownBots, ownBotsOff } from './features/own-bots/index.ts';
import { party } from './features/party/index.ts';
import { play } from './features/play/index.ts';
import { profile } from './features/profile/index.ts';
import { puzzle } from './features/puzzle/index.ts';
import { queue } from './features/queue/index.ts';
import { ratings } from './features/ratings/index.ts';
import { reactions } from './features/reactions/index.ts';
import { reminders } from './features/reminders/index.ts';
import { replay } from './features/replay/index.ts';
import { schedule } from './features/schedule/index.ts';
import { seasons } from './features/seasons/index.ts';
import { settings } from './features/settings/index.ts';
import { tournament } from './features/tournament/index.ts';
import { welcome } from './features/welcome/index.ts';

/** In the order in which they hear of things and add to cards. Each comes after those that it builds on. */
export const FEATURES: readonly Feature[] = [
  play,
  replay,
  reactions,
  ratings,
  matches,
  queue,
  announcements,
  seasons,
  leaderboards,
  profile,
  schedule,
  puzzle,
  tournament,
  party,
  learn,
  ownBots,
  dailyPost,
  badges,
  reminders,
  welcome,
  settings,
  forget,
];

export const WITHOUT_PLAYER_BOTS = FEATURES.map((feature) => (feature === ownBots ? ownBotsOff : feature));
