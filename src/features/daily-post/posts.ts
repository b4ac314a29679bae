import type { Shards } from '../../db/shards.ts';
import { shardKeyOf } from '../../db/shards.ts';
import { DAY, dateOf, daysBefore } from '../../lib/durations.ts';
import type { Match } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import { solveIn } from '../puzzle/index.ts';
import { channelTable, type DailyChannel, solveTable } from './store.ts';

/** A post is a live message, whose subject is its day, counted from 1970. */
export const KIND = 'dailyPost';

export const DAYS_UNTIL_QUIET = 7;

/** Every server's day begins at the same moment, and boards must not wait behind their posts. */
const SERVERS_A_ROUND = 5;

/** A day is marked in the commit that adds its post, so no restart repeats or loses one. */
export function postDue(store: Store, shards: Shards): void {
  const today = dateOf(Date.now());
  const due = () => channelTable(store).due(shards, today, SERVERS_A_ROUND);
  if (due().length === 0) return;
  store.transaction(() => {
    for (const channel of due()) channelTable(store).save(beginDay(store, channel, today));
  });
}

/** Gives the channel as it then is. */
function beginDay(store: Store, channel: DailyChannel, today: string): DailyChannel {
  const { serverId, channelId, language, postedOn } = channel;
  const checked = { ...channel, checkedOn: today };
  solveTable(store).removeBefore(serverId, daysBefore(today, 1));
  if (!channelId || postedOn >= today) return checked;

  const last = latestPost(store, channel);
  if (last) store.messages.remove(last.id);
  if (isQuiet(store, channel, today) || store.servers.hasRemovedBot(serverId))
    return { ...checked, liveMessageId: null };
  const { id } = store.messages.add(KIND, Date.parse(today) / DAY, { serverId, channelId, language });
  return { ...checked, postedOn: today, liveMessageId: id };
}

export function isQuiet(store: Store, { serverId, chosenOn }: DailyChannel, today: string): boolean {
  const since = daysBefore(today, DAYS_UNTIL_QUIET);
  return chosenOn <= since && !solveTable(store).hasAnySince(serverId, since);
}

function latestPost(store: Store, channel: DailyChannel | undefined): LiveMessage | undefined {
  const post = channel?.liveMessageId ? store.messages.find(channel.liveMessageId) : undefined;
  // The id of a message that has gone may be given out again.
  return post?.kind === KIND && post.serverId === channel?.serverId ? post : undefined;
}

/** Today's post moves to the new channel, so that there is still only one. */
export function chooseChannel(
  store: Store,
  serverId: string,
  channelId: string | null,
  language: string,
): void {
  const today = dateOf(Date.now());
  store.transaction(() => {
    store.servers.add(serverId);
    const before = channelTable(store).find({ serverId });
    const { postedOn = '', liveMessageId = null } = before ?? {};
    const chosen = { serverId, channelId, language, chosenOn: today, checkedOn: '' };
    channelTable(store).save({ ...chosen, shardKey: shardKeyOf(serverId), postedOn, liveMessageId });
    if (!channelId) solveTable(store).remove({ serverId });

    const post = latestPost(store, before);
    if (!post || post.channelId === channelId) return;
    if (!channelId || postedOn < today) return store.messages.remove(post.id);
    store.staleMessages.add(post);
    store.messages.moveTo(post.id, channelId, null);
    store.messages.retry(post.id);
  });
}

/** Nothing is kept for a server that has no daily post. */
export function recordSolve(store: Store, match: Match): void {
  const solve = solveIn(store, match);
  const channel = solve && channelTable(store).find({ serverId: solve.serverId });
  if (!solve || !channel?.channelId) return;
  solveTable(store).record(solve);
  // Yesterday's may be finished after midnight.
  if (solve.date < channel.postedOn) revisePost(store, channel.serverId);
}

export function forgetSolver(store: Store, userId: string): void {
  for (const { serverId } of solveTable(store).all({ userId })) revisePost(store, serverId);
  solveTable(store).remove({ userId });
}

function revisePost(store: Store, serverId: string | null): void {
  const post = latestPost(store, channelTable(store).find({ serverId }));
  if (post) store.messages.reviseOne(post.id, 'words');
}

/** Days in a row with a solver, up to the day before a date. */
export function serverStreak(store: Store, serverId: string, date: string): number {
  return solveTable(store)
    .daysBefore(serverId, date)
    .filter((day, index) => day === daysBefore(date, index + 1)).length;
}
