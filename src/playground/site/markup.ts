import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import type { Markup, Place } from '../page/kit/protocol.ts';
import { textsIn } from '../world/texts.ts';
import type { World } from '../world/world.ts';

type Node = ReturnType<typeof parse>[number];
type Rule = (typeof rulesExtended)[string];

/** The line break is the last group, where the parser looks for it before a heading or small print. */
const LIST_ITEM = /^ *(?:[-*]|(\d+\.)) +([^\n]+)(\n|$)/;
const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

/** The parser knows all of Discord's markdown but its lists. */
const listItem: Rule = {
  order: 0,
  match: (source, state) => (/(^|\n)$/.test(state.prevCapture?.[0] ?? '') ? LIST_ITEM.exec(source) : null),
  parse: ([, number, text = ''], inner, state) => ({
    content: [{ type: 'text', content: `${number ?? '•'} ` }, ...inner(text, state)],
  }),
};

const parse = SimpleMarkdown.parserFor({ ...rulesExtended, listItem });

export function linkedPlace(url: string): Place | undefined {
  const [, channelId, messageId] = MESSAGE_LINK.exec(url) ?? [];
  return channelId ? { channelId, messageId } : undefined;
}

/** A message's text as a tree for the page to draw, with the names behind its mentions. */
export function markup(content: string, world: World, locale = 'en-US'): Markup[] {
  const { unknown } = textsIn(locale).labels;
  const children = ({ content: inner }: Node): Markup[] =>
    Array.isArray(inner) ? inner.flatMap(convert) : [String(inner ?? '')];
  const mention = (label: string): Markup => ({ kind: 'styled', style: 'mention', children: [label] });
  const channelName = (id: string) => `#${world.channels.get(id)?.name ?? unknown}`;
  const roleName = (id: string) =>
    [...world.servers.values()].find(({ roles }) => roles.has(id))?.roles.get(id)?.name;

  function link(node: Node): Markup | Markup[] {
    const url = String(node.target);
    const place = linkedPlace(url);
    if (!place)
      return /^https?:\/\//.test(url) ? { kind: 'link', url, children: children(node) } : children(node);
    const label =
      node.type === 'link'
        ? plain(children(node))
        : channelName(place.channelId) + (place.messageId ? ' › 💬' : '');
    return { kind: 'jump', label, ...place };
  }

  function convert(node: Node): Markup | Markup[] {
    switch (node.type) {
      case 'text':
      case 'emoticon':
        return children(node);
      case 'br':
      case 'newline':
        return '\n';
      case 'twemoji':
        return String(node.name);
      case 'emoji':
        return `:${node.name}:`;
      case 'user':
        return mention(`@${world.user(node.id)?.name ?? unknown}`);
      case 'role':
        return mention(`@${roleName(node.id) ?? unknown}`);
      case 'everyone':
      case 'here':
        return mention(`@${node.type}`);
      case 'slashCommand':
        return mention(`/${node.fullName}`);
      case 'channel':
        return { kind: 'jump', label: channelName(node.id), channelId: node.id };
      case 'timestamp':
        return { kind: 'time', at: Number(node.timestamp) * 1000, format: node.format ?? 'f' };
      case 'link':
      case 'url':
      case 'autolink':
        return link(node);
      default:
        return { kind: 'styled', style: node.type + (node.level ?? ''), children: children(node) };
    }
  }

  return parse(content, { inline: true }).flatMap(convert);
}

function plain(parts: Markup[]): string {
  return parts
    .map((it) => (typeof it === 'string' ? it : 'children' in it ? plain(it.children) : ''))
    .join('');
}
