import { ButtonStyle, ComponentType } from 'discord.js';
import type { Actions } from '../client/actions.ts';
import { controlsOf } from '../schemas/components.ts';
import type { Channel, Message, User } from '../world/model.ts';
import { ordersIn } from './advice.ts';

/** The buttons of one kind that can be tapped. A pad's ids are `kind|match|turn|words`. */
function keysOf(message: Message | undefined, kind: string) {
  return controlsOf(message?.rows ?? []).flatMap((key) => {
    if (key.type !== ComponentType.Button || key.disabled || !key.custom_id?.startsWith(`${kind}|`))
      return [];
    const [, match, turn, words = ''] = key.custom_id.split('|');
    const isRed = key.style === ButtonStyle.Danger;
    return { id: key.custom_id, turn: `${match} ${turn}`, words: words.split(' '), isRed };
  });
}

const stepsIn = (words: string[]) =>
  String(words.filter((word) => /^(up|down|left|right)$/.test(word)).sort());

/** The public message of the party that is on. That of a game night which is still to come has no picture. */
export function showIn(channel: Channel): Message | undefined {
  return [...channel.messages.values()].findLast(
    (message) => !message.privateTo && message.pictures.length > 0 && keysOf(message, 'partyPlay').length > 0,
  );
}

/** A made-up person at a party, who sees and taps only what a real one could. */
export class Guest {
  /** What Play was answered with: a close-up, or a place in the line that will become one. */
  private ownId = '';
  private playedTurn?: string;

  constructor(
    private readonly actions: Pick<Actions, 'command' | 'press' | 'dismiss'>,
    readonly user: User,
    private readonly channel: Channel,
    private readonly random = Math.random,
  ) {}

  get own(): Message | undefined {
    return this.channel.messages.get(this.ownId);
  }

  get isOnField(): boolean {
    return keysOf(this.own, 'order').length > 0;
  }

  get isInLine(): boolean {
    return keysOf(this.own, 'partyLeaveLine').length > 0;
  }

  get hasToMove(): boolean {
    return keysOf(this.own, 'order').some(({ turn }) => turn !== this.playedTurn);
  }

  async host(): Promise<void> {
    await this.actions.command(this.user, this.channel, 'party');
  }

  async join(): Promise<void> {
    const show = showIn(this.channel);
    const [play] = keysOf(show, 'partyPlay');
    if (show && play) this.ownId = (await this.actions.press(this.user, show, play.id))?.message?.id ?? '';
  }

  /** The order that it likes best of those that `/board text` suggests. */
  async choose(): Promise<string[]> {
    const words = (await this.actions.command(this.user, this.channel, 'board', { text: true }))?.message;
    if (words) this.actions.dismiss(this.user, words);
    return ordersIn(words?.content ?? '', this.random)[0] ?? [];
  }

  /** Taps the keys that it wishes, or else any. A red one only if all are red. */
  async move(wish: string[]): Promise<void> {
    const arm = keysOf(this.own, 'arm').find(({ words }) => words[0] === wish[0]);
    if (arm && this.own) await this.actions.press(this.user, this.own, arm.id);
    const keys = keysOf(this.own, 'order');
    const safe = keys.filter(({ isRed }) => !isRed);
    const wished = wish.length > 0 ? safe.find(({ words }) => stepsIn(words) === stepsIn(wish)) : undefined;
    const key = wished ?? safe[Math.floor(this.random() * safe.length)] ?? keys[0];
    if (!key || !this.own) return;
    const answer = await this.actions.press(this.user, this.own, key.id);
    // Any other answer is a note on why the order was not taken.
    if (answer?.message?.id === this.ownId) this.playedTurn = key.turn;
  }

  /** Says so, since a turn runs its full time for someone who just falls silent. */
  async leave(): Promise<void> {
    const asked = this.isOnField
      ? (await this.actions.command(this.user, this.channel, 'resign'))?.message
      : this.own;
    const [key] = [...keysOf(asked, 'resign'), ...keysOf(asked, 'partyLeaveLine')];
    if (asked && key) await this.actions.press(this.user, asked, key.id);
  }
}
