import { handleButtons } from '../../discord/buttons.ts';
import { button } from '../../discord/cards/card.ts';
import type { Feature } from '../../discord/feature.ts';
import { inServer } from '../../discord/handlers/guards.ts';
import { customId } from './cards/ids.ts';
import { settleLadders, showLadder } from './ladder.ts';
import { cancelMatchOf } from './limits.ts';
import { listBots, openBot, replayLoss, showLog, showSource } from './owner.ts';
import { answersOf, unseatBots } from './seats.ts';
import { botsPage } from './settings-page.ts';
import { botTable } from './store/bots.ts';
import { botIdOf, botIdsIn, KIND } from './store/controller.ts';
import { uploadPasted } from './upload.ts';

export { fight } from './fight.ts';
export { LONGEST_NAME, suggestBots, suggestContestants, suggestOwnBots } from './names.ts';
export { deleteBot } from './owner.ts';
export { playBot } from './seats.ts';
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
  controllers: { [KIND]: answersOf },
  resultButtons: (match, say) =>
    botIdsIn(match).map((id) => button(customId('botLog', id), { label: say('ownBots.seatLog') })),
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
