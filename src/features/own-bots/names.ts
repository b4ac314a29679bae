import { escapedName } from '../../discord/cards/names.ts';
import type { Suggest } from '../../discord/command.ts';
import { LEVELS, type Level } from '../../games/kit/game.ts';
import type { Store } from '../../match/store.ts';
import { LANGUAGES, speak } from '../../text/catalogue.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import { botLabel } from './cards/parts.ts';
import { botTable, nameKeyOf, type OwnBot } from './store/bots.ts';

export const LONGEST_NAME = 32;

/** Namesakes are told apart by their numbers, as in `Rex #12`. */
const NUMBERED = /^(.*?)\s*#(\d+)$/;

/** The level that this is the name of, in any language. */
export function levelNamed(typed: string): Level | undefined {
  const key = nameKeyOf(typed);
  return LEVELS.find((level) => LANGUAGES.some((each) => nameKeyOf(speak(each)(`level.${level}`)) === key));
}

/** The name that a new bot gets from what was typed. */
export function readName(typed: string): { name: string } | Refusal {
  const name = typed
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')
    .trim();
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) return refuse('ownBots.noName');
  return levelNamed(name) ? refuse('ownBots.levelName') : { name };
}

function botsCalled(store: Store, serverId: string, typed: string): OwnBot[] {
  const named = botTable(store).named(serverId, typed);
  const [, name, id] = NUMBERED.exec(nameKeyOf(typed)) ?? [];
  if (named.length > 0 || !name) return named;
  return botTable(store)
    .named(serverId, name)
    .filter((bot) => bot.id === Number(id));
}

/** The server's bot of that name; with no owner given, only if it has no namesake. */
export function findBot(store: Store, serverId: string, name: string, ownerId?: string): OwnBot | undefined {
  const found = botsCalled(store, serverId, name).filter(({ userId }) => !ownerId || userId === ownerId);
  return found.length === 1 ? found[0] : undefined;
}

/** The bot that a person means: the given owner's, or the only one, or else their own. */
export function chooseBot(
  store: Store,
  serverId: string,
  typed: string,
  { askerId, ownerId }: { askerId: string; ownerId?: string },
): OwnBot | Refusal {
  const bot = findBot(store, serverId, typed, ownerId) ?? findBot(store, serverId, typed, ownerId ?? askerId);
  if (bot) return bot;
  const namesakes = ownerId ? [] : botsCalled(store, serverId, typed);
  if (namesakes.length === 0) return refuse('ownBots.noSuchBot', { name: escapedName(typed) });
  return refuse('ownBots.whichBot', {
    names: namesakes.map(({ name, id }) => escapedName(`${name} #${id}`)),
  });
}

const holds = (typed: string) => (it: { name: string }) => nameKeyOf(it.name).includes(nameKeyOf(typed));

export const suggestOwnBots: Suggest = ({ guildId, user, options }, { store }) =>
  botTable(store)
    .ownedBy(guildId ?? '', user.id)
    .filter(holds(options.getFocused()))
    .map(({ name }) => ({ name, value: name }));

/** Every bot in the server, the person's own first. A value may be longer than a name. */
export const suggestBots: Suggest = ({ guildId, user, options }, { store }) => {
  const bots = botTable(store).inServer(guildId ?? '');
  const keys = bots.map(({ name }) => nameKeyOf(name));
  const isShared = (key: string) => keys.indexOf(key) !== keys.lastIndexOf(key);
  return bots
    .filter(holds(options.getFocused()))
    .sort((a, b) => Number(b.userId === user.id) - Number(a.userId === user.id))
    .map((bot) => ({
      name: botLabel(bot),
      value: isShared(nameKeyOf(bot.name)) ? `${bot.name} #${bot.id}` : bot.name,
    }));
};

export const suggestContestants: Suggest = (interaction, services) => [
  ...LEVELS.map((value) => ({ name: speak(interaction.locale)(`level.${value}`), value })).filter(
    holds(interaction.options.getFocused()),
  ),
  ...suggestBots(interaction, services),
];
