import { z } from 'zod';
import { GAME_IDS } from '../../games/game.ts';
import { PERIODS } from '../../features/ratings/rules/periods.ts';
import { REACTIONS } from '../../features/reactions/store.ts';
import { PACES } from '../../match/rules/match.ts';

/** Whose ladder a card shows. */
export const SCOPES = ['server', 'world'] as const;
export type Scope = (typeof SCOPES)[number];

const number = z.coerce.number().int().nonnegative();
const text = z.string();
const game = z.enum(GAME_IDS);
const [match, turn, user, date] = [number, number, text, z.iso.date()];

/** What each button or select carries in its id. Old messages keep these, so a released one never changes. */
const ACTIONS = {
  order: z.tuple([match, turn, text]),
  confirm: z.tuple([match, turn, text]),
  arm: z.tuple([match, turn, text]),
  menu: z.tuple([match]),
  board: z.tuple([match]),
  words: z.tuple([match]),
  hint: z.tuple([match]),
  takeHint: z.tuple([match]),
  askResign: z.tuple([match]),
  resign: z.tuple([match]),
  join: z.tuple([match]),
  leave: z.tuple([match]),
  start: z.tuple([match]),
  lobbyLike: z.tuple([match]),
  rematch: z.tuple([match]),
  nextLevel: z.tuple([match]),
  replay: z.tuple([match]),
  step: z.tuple([match, turn]),
  jump: z.tuple([match]),
  shareReplay: z.tuple([match]),
  review: z.tuple([match]),
  reviewPage: z.tuple([match, number]),
  help: z.tuple([game]),
  helpDetails: z.tuple([game]),
  leaderboard: z.tuple([user, game, z.enum(PERIODS), number]),
  standings: z.tuple([user, game, z.enum(PERIODS), number, z.enum(SCOPES), z.enum(['everyone', 'people'])]),
  profile: z.tuple([user, game]),
  record: z.tuple([user, game, user, z.enum(SCOPES)]),
  setting: z.tuple([
    z.enum(['channels', 'pace', 'language', 'threadsOn', 'threadsOff', 'pingsOn', 'pingsOff', 'end']),
  ]),
  endMatch: z.tuple([match]),
  settingsPage: z.tuple([text, text, text]),
  puzzleOrder: z.tuple([date, number, text]),
  puzzleArm: z.tuple([date, number, text]),
  puzzleWords: z.tuple([date, number]),
  puzzleHelp: z.tuple([date, number]),
  puzzleRetry: z.tuple([date, number]),
  puzzleShare: z.tuple([date, number]),
  find: z.tuple([game, z.enum(PACES)]),
  withdrawWait: z.tuple([number]),
  ready: z.tuple([number]),
  playMeanwhile: z.tuple([number]),
  react: z.tuple([match, z.enum(REACTIONS)]),
  reminders: z.tuple([z.enum(['show', 'on', 'off'])]),
  matches: z.tuple([number]),
  leaveListed: z.tuple([match]),
  cancelListed: z.tuple([number]),
  watch: z.tuple([match]),
  callRole: z.tuple([match]),
  easierLevel: z.tuple([match]),
  tournament: z.tuple([number, z.enum(['show', 'join', 'leave', 'withdraw'])]),
  tournamentPage: z.tuple([number, number, number, z.enum(['pairings', 'standings'])]),
  tournamentList: z.tuple([number]),
  organise: z.tuple([
    number,
    z.enum([
      'panel',
      'start',
      'fill',
      'level',
      'askRemove',
      'remove',
      'askSettle',
      'settle',
      'askCancel',
      'cancel',
    ]),
    text,
  ]),
  forget: z.tuple([]),
};

export type ActionName = keyof typeof ACTIONS;
export type ActionArguments = { [Name in ActionName]: z.output<(typeof ACTIONS)[Name]> };

export interface Action<Name extends ActionName = ActionName> {
  readonly name: Name;
  readonly values: ActionArguments[Name];
}

export const ID_SEPARATOR = '|';

export function customId<Name extends ActionName>(name: Name, ...values: ActionArguments[Name]): string {
  return [name, ...values].join(ID_SEPARATOR);
}

/** Fields beyond the action's own are ignored: they only keep ids apart within a message. */
export function readActionId(id: string): Action | undefined {
  const [name = '', ...fields] = id.split(ID_SEPARATOR);
  if (!isActionName(name)) return undefined;
  const schema = ACTIONS[name];
  const { data: values } = schema.safeParse(fields.slice(0, schema.def.items.length));
  return values && { name, values };
}

function isActionName(name: string): name is ActionName {
  return Object.hasOwn(ACTIONS, name);
}
