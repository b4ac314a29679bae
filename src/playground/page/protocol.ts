// What the page and the stand-in say to each other. The page only draws; the stand-in does the thinking.

export type Request =
  | { kind: 'look'; userId?: string; channelId?: string }
  | { kind: 'language'; of: 'user' | 'server'; locale: string }
  | { kind: 'suggest'; line: string }
  | { kind: 'send'; line: string }
  | { kind: 'press'; messageId: string; customId: string; values?: string[] }
  | { kind: 'dismiss'; messageId: string };

export type Update =
  | { kind: 'view'; view: View }
  | { kind: 'suggestions'; line: string; menu: Menu }
  /** `line` is what was typed, given back to be mended. */
  | { kind: 'problem'; text: string; line?: string };

export interface View {
  server: { name: string; locale: string };
  me: Person & { locale: string };
  people: (Person & { managesServer: boolean })[];
  channel: ChannelView;
  channels: ChannelView[];
  /** The bot's first command, which an empty channel recommends. */
  firstCommand?: string;
  messages: MessageView[];
}

export interface Person {
  id: string;
  name: string;
  isBot: boolean;
}

export interface ChannelView {
  id: string;
  name: string;
  isThread: boolean;
  archived: boolean;
}

export interface MessageView {
  id: string;
  author: Person;
  createdAt: number;
  edited: boolean;
  isPrivate: boolean;
  thinking: boolean;
  pingsMe: boolean;
  usedCommand?: { by: string; name: string };
  text: Markup[];
  pictures: { url: string; alt: string; width: number; height: number }[];
  rows: (ButtonView | SelectView)[][];
  thread?: ChannelView;
  /** The last use of one of its controls, while it waits or if it failed. */
  press?: Press;
}

export interface Press {
  customId: string;
  failed: boolean;
}

export interface ButtonView {
  kind: 'button';
  customId?: string;
  url?: string;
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
  disabled: boolean;
  options: { label: string; value: string; description?: string; emoji?: string; selected: boolean }[];
}

export type Markup =
  | string
  | { kind: 'styled'; style: string; children: Markup[] }
  | { kind: 'link'; url: string; children: Markup[] }
  | { kind: 'jump'; label: string; channelId: string; messageId?: string }
  | { kind: 'time'; at: number; format: string };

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
