import { ask } from './connection.ts';
import type { ChannelView, Place } from './protocol.ts';

let destination: Place | undefined;

export function channelName({ kind, name }: ChannelView): string {
  return kind === 'channel' ? `#${name}` : name;
}

export function jump(place: Place): void {
  destination = place;
  ask({ kind: 'jump', channelId: place.channelId, messageId: place.messageId });
}

/** Once a channel is drawn, goes to the message in it that a link named. */
export function arriveIn(channelId: string): void {
  if (destination?.channelId !== channelId) return;
  if (destination.messageId) reveal(destination.messageId);
  destination = undefined;
}

export function reveal(messageId: string): void {
  const article = document.getElementById(messageId);
  article?.scrollIntoView({ block: 'nearest' });
  article?.animate({ background: ['#5865f266', 'transparent'] }, 1500);
}
