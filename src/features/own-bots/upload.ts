import type { Attachment } from 'discord.js';
import { download } from '../../discord/api/download.ts';
import { ID_SEPARATOR } from '../../discord/cards/custom-id.ts';
import type { Answer, ServerContext } from '../../discord/context.ts';
import type { GameId, Level } from '../../games/kit/game.ts';
import { at } from '../../lib/at.ts';
import { MAX_FILE_BYTES, readSource } from '../../sandbox/index.ts';
import { MAX_SOURCE_BYTES } from '../../sandbox/limits.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { BOX_FIELD, failedCard, passedCard, sourceBox } from './cards/upload.ts';
import { logOf, playDuel, scoreIn } from './duel.ts';
import { checkLimits, withinLimits } from './limits.ts';
import { readName } from './names.ts';
import { botTable, MOST_BOTS, type OwnBot } from './store/bots.ts';

const TRIAL_LEVEL: Level = 'easy';

/** As code is copied from a chat. The fences' lines stay, empty, so that an error's line is the one in the box. */
const FENCED = /^(\s*)```(?:[a-z]*(?=\r?\n))?(.*?)```\s*$/is;

type Source = { source: string } | Refusal;

export async function upload(
  context: ServerContext,
  wish: { name: string; file?: Attachment; game?: GameId },
): Answer {
  const { file } = wish;
  const named = readName(wish.name);
  if (isRefusal(named)) return named;
  const { name } = named;
  const game = wish.game ?? presentVersion(context, name)?.game ?? 'bomber';
  if (!file) {
    const refusal = checkRoom(context, name) ?? checkLimits(context, 'upload');
    return refusal ?? context.ask(sourceBox(name, game, context.say));
  }
  if (file.size > MAX_FILE_BYTES) return unreadable({ problem: 'tooLarge', bytes: file.size });
  return tryOut(context, name, game, () => fetchSource(context, file));
}

export async function uploadPasted(context: ServerContext, game: GameId): Answer {
  const { interaction } = context;
  if (!interaction.isModalSubmit()) return refuse('refusal.unknown');
  const name = interaction.customId.split(ID_SEPARATOR).slice(2).join(ID_SEPARATOR);
  const pasted = interaction.fields.getTextInputValue(BOX_FIELD).replace(FENCED, '$1$2');
  return tryOut(context, name, game, async () => sourceIn(Buffer.from(pasted)));
}

function presentVersion({ store, interaction, person }: ServerContext, name: string): OwnBot | undefined {
  return botTable(store)
    .named(interaction.guildId, name)
    .find(({ userId }) => userId === person.id);
}

function checkRoom(context: ServerContext, name: string): Refusal | undefined {
  const { store, interaction, person } = context;
  const isFull = botTable(store).ownedBy(interaction.guildId, person.id).length >= MOST_BOTS;
  return isFull && !presentVersion(context, name)
    ? refuse('ownBots.tooMany', { limit: MOST_BOTS })
    : undefined;
}

async function fetchSource({ services }: ServerContext, { url }: Attachment): Promise<Source> {
  try {
    return sourceIn(await download(url, { apiUrl: services.settings.apiUrl, maxBytes: MAX_FILE_BYTES }));
  } catch (error) {
    // Not the error itself, which may hold the file's signed address.
    services.log.warn({ cause: String(error) }, 'An upload could not be fetched');
    return refuse('ownBots.notFetched');
  }
}

function sourceIn(bytes: Uint8Array): Source {
  const read = readSource(bytes);
  return 'problem' in read ? unreadable(read) : read;
}

function unreadable({ problem, bytes }: Exclude<ReturnType<typeof readSource>, { source: string }>): Refusal {
  return refuse(`ownBots.source.${problem}`, {
    limit: MAX_SOURCE_BYTES / 1024,
    size: Math.ceil(bytes / 1024),
  });
}

/** A bot passes by playing a whole match with no fault, whoever wins it. */
async function tryOut(
  context: ServerContext,
  name: string,
  game: GameId,
  read: () => Promise<Source>,
): Answer {
  const { store, services, interaction, person, say } = context;
  const { guildId: serverId, token, locale: language } = interaction;

  async function trial(signal: AbortSignal): Answer {
    await context.defer();
    const given = await read();
    if (isRefusal(given)) return given;
    const played = await playDuel(services, game, [given, TRIAL_LEVEL], signal);
    const log = logOf(played, 0);
    const [fault] = at(played.seats, 0).faults;
    if (fault) {
      const hasWritten = at(played.seats, 0).logs.length > 0;
      return context.tell(failedCard(name, fault, hasWritten ? log : '', presentVersion(context, name), say));
    }

    const owner = { serverId, userId: person.id, ownerName: person.name, language, token };
    const bot = await context.commit(() =>
      signal.aborted || store.servers.hasRemovedBot(serverId)
        ? refuse('ownBots.cutShort')
        : botTable(store).save({ ...owner, name, game, source: given.source, log, uploadedAt: Date.now() }),
    );
    if (isRefusal(bot)) return bot;
    return context.tell(passedCard(bot, scoreIn(played.outcome, 0), TRIAL_LEVEL, say));
  }

  return checkRoom(context, name) ?? withinLimits(context, 'upload', trial);
}
