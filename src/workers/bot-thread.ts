// The entry of a worker thread. It must never load canvas, which crashes in one.
export { answer as default } from '../match/rules/bots.ts';
