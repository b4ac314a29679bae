import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { inServer } from '../../discord/handlers/guards.ts';
import { customId } from './cards/ids.ts';
import { settleLadders } from './ladder.ts';
import { cancelMatchOf } from './limits.ts';
import { listBots, openBot, replayLoss, showLog, showSource } from './owner.ts';
import { seats } from './play.ts';
import { unseatBots } from './seats.ts';
import { botsPage } from './settings-page.ts';
import { showLadder } from './standings.ts';
import { botTable } from './store/bots.ts';
import { botIdOf } from './store/controller.ts';
import { uploadPasted } from './upload.ts';

export { fight } from './fight.ts';
export { findBot, LONGEST_NAME, suggestBots, suggestContestants, suggestOwnBots } from './names.ts';
export { deleteBot } from './owner.ts';
export { playBot } from './play.ts';
export { botTable } from './store/bots.ts';
export { upload } from './upload.ts';
export { listBots, showLadder };

/** All that is left with PLAYER_BOTS=off: what was stored before can still be erased. */
export const ownBotsOff: Feature = {
  onEnd: unseatBots,
  ownerOf: (store, controller) => botTable(store).find(botIdOf(controller))?.userId,
  forget(store, userId) {
    cancelMatchOf(store, userId);
    botTable(store).forget(userId);
  },
  leaveServer: (store, serverId) => botTable(store).eraseServer(serverId),
};

export const ownBots: Feature = {
  ...ownBotsOff,
  ...seats,
  buttons: handleButtons(customId, {
    botBox: inServer(uploadPasted),
    botOpen: openBot,
    botList: inServer(listBots),
    botLog: showLog,
    botSource: showSource,
    botLoss: replayLoss,
    botLadder: inServer(showLadder),
  }),
  urgencies: { botLoss: 'extra' },
  chores: [settleLadders],
  settingsPages: { ownBots: botsPage },
};
