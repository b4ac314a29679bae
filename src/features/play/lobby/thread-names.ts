import { setTimeout as sleep } from 'node:timers/promises';
import { waitAskedBy } from '../../../discord/api/api-errors.ts';
import { speakOn } from '../../../discord/cards/language.ts';
import { plainName } from '../../../discord/cards/names.ts';
import { matchTitle } from '../../../discord/cards/title.ts';
import type { Services } from '../../../discord/services.ts';
import { boardsPlayedFrom, starterOf } from '../../../match/boards.ts';
import type { Match } from '../../../match/rules/match.ts';
import type { LiveMessage } from '../../../messages/live-message.ts';

/** A thread that we made for one match is named for the next one that starts in it, on every side. */
export function renameThreads(services: Services, match: Match): void {
  const { store, log } = services;
  for (const board of boardsPlayedFrom(store, match))
    if (starterOf(store, board.channelId))
      rename(services, board).catch((err) => log.debug({ err }, 'A thread was not renamed'));
}

/** Discord allows few renames, so one may have to wait. It is dropped if its match ends meanwhile. */
async function rename(services: Services, board: LiveMessage): Promise<void> {
  const { store, routes, signal } = services;
  const match = store.matches.find(board.subjectId);
  if (match?.state !== 'running') return;
  const name = matchTitle(match, speakOn(board, store.servers.get(board.serverId)), plainName);
  await routes.slot('spare');
  try {
    await routes.renameThread(board.channelId, name);
  } catch (error) {
    if (waitAskedBy(error) === 0) throw error;
    await sleep(waitAskedBy(error), undefined, { signal, ref: false });
    await rename(services, board);
  }
}
