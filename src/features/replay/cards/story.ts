import { subtext } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { distinctName, isKnownTo, isOnlyReader } from '../../../discord/cards/names.ts';
import { recordOf } from '../../../match/record.ts';
import { type Match, type Player, WORLD } from '../../../match/rules/match.ts';
import { hasTeams, peopleIn } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import { withNames } from '../../../text/phrase.ts';
import { BADGES } from '../../badges/store.ts';
import { progressIn, scoreBetween } from '../../ratings/progress.ts';
import { type Story, storyOf } from '../story.ts';

const STREAK_WORTH_TELLING = 3;

/** By seed, which no two matches share. Telling a story plays its match again, and a result is drawn many times. */
const stories = new LRUCache<string, Story>({ max: 1000 });

/** How a finished match was won, and where it turned. */
export function storyLine(store: Store, match: Match, say: Say): string | false {
  if (match.state !== 'finished') return false;
  const story = stories.get(match.seed) ?? tellStory(store, match);
  stories.set(match.seed, story);
  const names = match.players.map((player) => distinctName(match, player, say));
  const sentences = story.sentences.map((each) => say(withNames(each, names)));
  return sentences.length > 0 && `📖 ${sentences.join(' ')}`;
}

/** A match whose record is damaged still shows its result. The fault is logged when its replay is asked for. */
function tellStory(store: Store, match: Match): Story {
  try {
    return storyOf(recordOf(store, match));
  } catch {
    return { sentences: [] };
  }
}

/** What a match has changed for its people: the score between two, a streak, a rank. */
export function stakesLine(store: Store, match: Match, say: Say): string | false {
  if (match.state !== 'finished' || !match.rated) return false;
  const parts = [
    rivalry(store, match, say),
    ...ownPeople(match, say).map((player) => progress(store, match, player, say)),
  ].filter(Boolean);
  return parts.length > 0 && parts.join(' · ');
}

/** The badges that were first earned in this match. */
export function badgeLines(store: Store, match: Match, say: Say): string[] {
  if (match.state !== 'finished') return [];
  const earned = store.badges.earnedIn(match.id);
  return ownPeople(match, say).flatMap((player) => {
    const badges = BADGES.filter((badge) =>
      earned.some((it) => it.userId === player.userId && it.badge === badge),
    );
    if (badges.length === 0) return [];
    const names = badges.map((badge) => `**${say(`badge.${badge}`)}**`);
    return [
      say('badge.earned', { name: distinctName(match, player, say), badges: names, count: names.length }),
      subtext(badges.map((badge) => say(`badge.${badge}.about`)).join(' ')),
    ];
  });
}

/** A stranger's badges, streak and rank could be matched with a profile, so each side is told only its own. */
function ownPeople(match: Match, say: Say): Player[] {
  return match.players.filter((player) => player.userId && isKnownTo(player, say));
}

function rivalry(store: Store, match: Match, say: Say): string | false {
  const [first, second, third] = peopleIn(match);
  if (!first?.userId || !second?.userId || third || hasTeams(match)) return false;
  const { won, drawn, lost } = scoreBetween(store, match, first.userId, second.userId);
  if (won + drawn + lost < 2) return false;
  const name = distinctName(match, won > lost ? first : second, say);
  const score = { name, more: Math.max(won, lost), fewer: Math.min(won, lost), drawn };
  return say(won === lost ? 'stakes.level' : 'stakes.leads', score);
}

function progress(store: Store, match: Match, player: Player, say: Say): string | false {
  const made = player.userId && player.verdict === 'won' && progressIn(store, match, player.userId);
  if (!made) return false;
  const { streak, rankBefore, rankAfter } = made;
  const name = distinctName(match, player, say);
  // A world rank beside a name gives an alias away.
  const mayTellRank = match.ladderId !== WORLD || isOnlyReader(player, say);
  if (mayTellRank && rankBefore !== null && rankAfter !== null && rankAfter < rankBefore)
    return say('stakes.rank', {
      name,
      rank: rankAfter,
      where: match.ladderId === WORLD ? 'world' : 'server',
    });
  return streak >= STREAK_WORTH_TELLING && say('stakes.streak', { name, streak });
}
