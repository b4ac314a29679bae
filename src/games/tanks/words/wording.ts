import type { TextKey } from '../../../text/phrase.ts';
import type { Ruleset } from '../rules/rulesets.ts';

type Wording = Record<'pitch' | 'help' | 'seat' | 'hit' | 'field' | 'choice', TextKey>;

const FIRST: Wording = {
  pitch: 'tanks.pitch',
  help: 'tanks.help',
  seat: 'tanks.seat',
  hit: 'tanks.event.hit',
  field: 'tanks.board.field',
  choice: 'tanks.board.choice',
};

const SECOND: Wording = {
  pitch: 'tanks.v2.pitch',
  help: 'tanks.v2.help',
  seat: 'tanks.v2.seat',
  hit: 'tanks.v2.hit',
  field: 'tanks.v2.field',
  choice: 'tanks.v2.choice',
};

/** The texts that differ between versions. An old match keeps the words that it had. */
export const wordingOf = ({ version }: Ruleset): Wording => (version === 1 ? FIRST : SECOND);
