import { ButtonStyle, ComponentType, InteractionResponseType } from 'discord.js';
import { type Random, randomStream } from '../../src/games/kit/random.ts';
import type { Values } from '../../src/playground/client/actions.ts';
import { controlsOf } from '../../src/playground/schemas/components.ts';
import type { StandIn } from '../../src/playground/stand-in.ts';
import type { Answer, Channel, Message, User } from '../../src/playground/world/model.ts';

/** How an interaction was answered. Only a `turn` is an order whose own answer brought the next board. */
export type Outcome = 'turn' | 'started' | 'refused' | 'other' | 'unanswered';

/** Someone who walks about at random, never knowingly to their death, and plays again when the match ends. */
export class Player {
  private readonly random: Random;
  private boardId = '';
  private isBoardLate = false;

  constructor(
    private readonly discord: StandIn,
    private readonly user: User,
    private readonly channel: Channel,
    /** The options of their /play. */
    private readonly wishes: Values = {},
  ) {
    this.random = randomStream('bench', user.id);
  }

  /** As it is now. */
  get board(): Message | undefined {
    return this.channel.messages.get(this.boardId);
  }

  get isPlaying(): boolean {
    return this.keys('order').length > 0;
  }

  /** One interaction: a move, or else /play. */
  async act(): Promise<Outcome> {
    if (this.isBoardLate && !this.isPlaying) this.findLateBoard();
    if (!this.isPlaying) return this.play();
    const before = this.board?.pictures[0];
    const answer = await this.tap('order');
    if (!answer) return 'unanswered';
    if (answer.message?.privateTo) return 'refused';
    const isUpdate = answer.type === InteractionResponseType.UpdateMessage;
    return isUpdate && answer.message?.pictures[0]?.id !== before?.id ? 'turn' : 'other';
  }

  /** Taps one of the board's buttons for an action, a red one only if all are red. */
  tap(action: string): Promise<Answer | undefined> {
    const { board } = this;
    const keys = this.keys(action);
    if (!board || keys.length === 0) throw new Error(`No ${action} button on: ${board?.content}`);
    const safe = keys.filter(({ style }) => style !== ButtonStyle.Danger);
    return this.discord.actions.press(this.user, board, this.random.pick(safe.length > 0 ? safe : keys).id);
  }

  command(name: string, values?: Values): Promise<Answer | undefined> {
    return this.discord.actions.command(this.user, this.channel, name, values);
  }

  /** Confirms it, if asked to. */
  async resign(): Promise<void> {
    const answer = (await this.command('resign'))?.message;
    const confirm = controlsOf(answer?.rows ?? []).find(({ custom_id }) => custom_id?.startsWith('resign'));
    if (answer && confirm?.custom_id) await this.discord.actions.press(this.user, answer, confirm.custom_id);
  }

  /** A board whose answer came too late is posted in the channel. Left there, it would use up the player's matches. */
  private findLateBoard(): void {
    const latest = [...this.channel.messages.values()].findLast(({ privateTo }) => !privateTo);
    if (latest?.content.includes(this.user.name)) this.boardId = latest.id;
  }

  private async play(): Promise<Outcome> {
    const message = (await this.command('play', this.wishes))?.message;
    this.isBoardLate ||= !message;
    if (!message) return 'unanswered';
    if (message.privateTo) return 'refused';
    this.boardId = message.id;
    return 'started';
  }

  private keys(action: string) {
    return controlsOf(this.board?.rows ?? []).flatMap((key) =>
      key.type === ComponentType.Button && !key.disabled && key.custom_id?.startsWith(action)
        ? { id: key.custom_id, style: key.style }
        : [],
    );
  }
}

/** A new user, in a new channel of the stand-in's first server. */
export function addPlayer(discord: StandIn, wishes?: Values): Player {
  const { world, general } = discord;
  const user = world.addUser(`Player ${world.users.size + 1}`);
  return new Player(discord, user, world.addChannel(general.server, `room-${user.id}`), wishes);
}
