import { html, nothing, type TemplateResult } from 'lit-html';
import { label } from '../kit/labels.ts';
import { channelName, jump, reveal } from '../kit/places.ts';
import type { MessageView, View } from '../kit/protocol.ts';

/** An edit this soon after a command or a tap is taken for its answer. Other edits are no news. */
const ANSWER_WITHIN = 5000;
/** So many pixels of a message must be on screen for it to count as seen. */
const GLIMPSE = 40;

interface News {
  readonly id: string;
  readonly isEdit: boolean;
  readonly hasPicture: boolean;
}

/** Points to the bot's messages that arrived off screen: in this channel, or for this user in another. */
export class Unseen {
  private news: News[] = [];
  private actedAt = 0;
  /** Whether the last act has put a picture on screen. Then that is its answer, and edits elsewhere are side effects. */
  private isAnswered = false;

  noteAct(): void {
    this.actedAt = Date.now();
    this.isAnswered = false;
    this.news = this.news.filter(({ isEdit }) => !isEdit);
  }

  compare(old: MessageView[], next: MessageView[]): void {
    const expectsAnswer = Date.now() - this.actedAt < ANSWER_WITHIN;
    const newest = old.at(-1)?.createdAt ?? 0;
    for (const { id, author, createdAt, editedAt, thinking, pictures } of next) {
      const before = old.find((it) => it.id === id);
      const isNews = before
        ? before.thinking !== thinking || (expectsAnswer && before.editedAt !== editedAt)
        : createdAt >= newest;
      if (isNews && author.isBot)
        this.news.push({ id, isEdit: !!before && !before.thinking, hasPicture: pictures.length > 0 });
    }
  }

  clear(): void {
    this.news = [];
  }

  /** Call it once the messages are drawn, since it measures them. */
  draw({ servers }: View): TemplateResult | typeof nothing {
    this.isAnswered ||= this.news.some(({ id, hasPicture }) => hasPicture && !sideOf(id));
    this.news = this.news.filter(({ id, isEdit }) => sideOf(id) && !(isEdit && this.isAnswered));
    const id = this.news.at(-1)?.id;
    if (id) return mark(`${label('newMessage')} ${sideOf(id)}`, () => reveal(id));
    const other = servers.flatMap(({ channels }) => channels).findLast(({ wantsMe }) => wantsMe);
    if (!other) return nothing;
    return mark(`${label('newMessageIn', { channel: channelName(other) })} ›`, () =>
      jump({ channelId: other.id }),
    );
  }
}

function mark(text: string, follow: () => void): TemplateResult {
  return html`<button class="unseen" @click=${follow}>${text}</button>`;
}

/** Which way an off-screen message lies. */
function sideOf(id: string): '↑' | '↓' | undefined {
  const box = document.getElementById(id)?.getBoundingClientRect();
  const screen = document.querySelector('.scroller')?.getBoundingClientRect();
  if (!box || !screen) return undefined;
  if (box.bottom < screen.top + GLIMPSE) return '↑';
  return box.top > screen.bottom - GLIMPSE ? '↓' : undefined;
}
