// What the page and the stand-in say to each other. The page only draws; the stand-in does the thinking.
import type en from '../../../../assets/playground/locales/en.json';

export type Labels = typeof en.labels;

export type Request =
  | { kind: 'look'; userId?: string; channelId?: string }
  | ({ kind: 'jump' } & Place)
  | { kind: 'language'; of: 'user' | 'server'; locale?: string }
  | { kind: 'suggest'; line: string }
  | { kind: 'send'; line: string; file?: ChosenFile }
  | { kind: 'press'; messageId: string; customId: string; values?: string[] }
  | { kind: 'submit'; values: Record<string, string> }
  | { kind: 'guests'; areWanted: boolean }
  | { kind: 'dismiss'; messageId: string };

export type Update =
  | { kind: 'view'; view: View }
  | { kind: 'suggestions'; line: string; menu: Menu }
  | { kind: 'form'; form: Form }
  | { kind: 'sent'; line: string }
  /** `line` is what was typed, given back to be mended. */
  | { kind: 'problem'; text: string; line?: string };

export interface ChosenFile {
  name: string;
  base64: string;
}

export interface Place {
  channelId: string;
  messageId?: string;
}

export interface View {
  labels: Labels;
  /** None in a direct message. Only a Community server has a locale. */
  server?: { name: string; locale?: string };
  me: Person & { locale: string };
  people: (Person & { managesServer: boolean })[];
  channel: ChannelView;
  servers: ServerView[];
  /** The bot's first command, which an empty channel recommends. */
  firstCommand?: string;
  /** None where the made-up guests cannot come. */
  guests?: 'here' | 'away';
  messages: MessageView[];
}

export interface Person {
  id: string;
  name: string;
  isBot: boolean;
}

export interface ServerView {
  name: string;
  channels: ChannelView[];
}

export interface ChannelView {
  id: string;
  name: string;
  kind: 'channel' | 'thread' | 'direct';
  archived: boolean;
  unread: boolean;
  /** Whether something unread is meant for this user: a ping, or a private or direct message. */
  wantsMe: boolean;
}

export interface MessageView {
  id: string;
  author: Person;
  createdAt: number;
  editedAt?: number;
  isPrivate: boolean;
  thinking: boolean;
  pingsMe: boolean;
  usedCommand?: { by: string; name: string };
  text: Markup[];
  pictures: { url: string; name: string; alt: string; width?: number; height?: number }[];
  rows: (ButtonView | SelectView)[][];
  thread?: ChannelView;
  /** The custom ids of its controls that wait for an answer. */
  waiting: string[];
}

export interface Press {
  messageId: string;
  customId: string;
}

export interface ButtonView {
  kind: 'button';
  customId?: string;
  url?: string;
  /** Where the url leads, if that is inside the playground. */
  place?: Place;
  style: string;
  label?: string;
  emoji?: string;
  disabled: boolean;
}

export interface SelectView {
  kind: 'select';
  customId: string;
  placeholder?: string;
  multiple: boolean;
  clearable: boolean;
  disabled: boolean;
  options: { label: string; value: string; description?: string; emoji?: string; selected: boolean }[];
}

export type Markup =
  | string
  | { kind: 'styled'; style: string; children: Markup[] }
  | { kind: 'link'; url: string; children: Markup[] }
  | ({ kind: 'jump'; label: string } & Place)
  | { kind: 'time'; at: number; format: string };

export interface Form {
  title: string;
  fields: {
    name: string;
    label: string;
    description?: string;
    value: string;
    placeholder: string;
    isParagraph: boolean;
    required: boolean;
    minLength: number;
    maxLength: number;
  }[];
}

export interface Menu {
  title: string;
  /** Whether the line lacks a command, so that Enter picks a suggestion instead of sending. */
  mustPick: boolean;
  suggestions: Suggestion[];
}

export interface Suggestion {
  label: string;
  detail: string;
  /** The whole line once it is picked. */
  line: string;
}
