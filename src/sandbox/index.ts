export { FAULTS_THAT_LOSE } from '../match/rules/match.ts';
export * from './limits.ts';
export { type PlayedBotMatch, playMatch } from './play-match.ts';
export type { Fault } from './protocol.ts';
export { type Sandbox, startSandbox } from './sandbox.ts';
export { sitBot } from './seat.ts';
export { MAX_FILE_BYTES, readSource } from './source.ts';
