export { FAULTS_THAT_LOSE } from '../match/rules/match.ts';
export * from './limits.ts';
export {
  type BotMatch,
  type Contestant,
  type PlayedBotMatch,
  playMatch,
  type SeatReport,
} from './play-match.ts';
export type { Fault, TurnResult } from './protocol.ts';
export { type BotTurn, type Priority, type Sandbox, startSandbox } from './sandbox.ts';
export { type BotReply, sitBot } from './seat.ts';
export { MAX_FILE_BYTES, readSource } from './source.ts';
