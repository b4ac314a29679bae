import { DIRECTIONS, isDirection } from '../kit/directions.ts';
import { grammar } from './grammar/index.ts';
import { distinct, type Node } from './grammar/parser.ts';
import { tokenisations } from './grammar/tokens.ts';

export const ACTIONS = ['bomb', 'needle', 'detonate', 'throw', 'fire'] as const;
export const SPINS = ['clockwise', 'anticlockwise'] as const;

export const CROWN = 'crown';

/** Directions, one for each step, tiles such as `c4`, and the `CROWN`, in the order that they were named. */
export type Way = readonly string[];

/** What a sentence asks for, in any game. The game then says which order that is, if any. */
export interface Intent {
  readonly action?: (typeof ACTIONS)[number];
  /** Where the action should take effect. */
  readonly aim: Way;
  readonly walk: Way;
  /** The walk was named before the action. */
  readonly walksFirst?: boolean;
  /** Go round the corner by whichever way is better. */
  readonly eitherWay?: boolean;
  readonly stays?: boolean;
  /** The walk should end in a push or a kick. */
  readonly shoves?: boolean;
  readonly orbit?: (typeof SPINS)[number] | 'unsaid';
}

/** Each meaning that the grammar finds for the whole text: none if it does not fit, several if it is ambiguous. */
export function intentsOf(text: string, columns: number): Intent[] {
  return distinct(tokenisations(text, columns).flatMap(parse));
}

function parse(tokens: readonly string[]): Intent[] {
  const matches = grammar.read(tokens).match('sentence', 0);
  return matches.filter(({ end }) => end === tokens.length).map(({ nodes }) => intentOf(nodes));
}

export function intentOf(nodes: readonly Node[]): Intent {
  const names = namesIn(nodes);
  const action = ACTIONS.find((each) => names.includes(each));
  const partsOf = (name: string) => nodes.flatMap((node) => (node.name === name ? node.children : []));
  const aim = wayOf(partsOf('Aim'));
  const isCounted = namesIn(partsOf('Aim')).includes('one');
  return {
    action,
    aim: action === 'throw' && !isCounted ? asThrow(aim) : aim,
    walk: wayOf(partsOf('Walk')),
    walksFirst: action !== undefined && names.slice(0, names.indexOf(action)).includes('walk'),
    eitherWay: names.includes('eitherway'),
    stays: names.includes('stay'),
    shoves: names.includes('shove'),
    orbit: names.includes('orbit') ? (SPINS.find((spin) => names.includes(spin)) ?? 'unsaid') : undefined,
  };
}

/** A stick always flies two tiles, so one direction is enough. */
export const asThrow = (aim: Way): Way => (aim.length === 1 && isDirection(aim[0]) ? [...aim, ...aim] : aim);

export function namesIn(nodes: readonly Node[]): string[] {
  return nodes.flatMap(({ name, children }) => [name.toLowerCase(), ...namesIn(children)]);
}

/** Three steps stand for any more than two: every game finds them too far. */
export function wayOf(nodes: readonly Node[]): Way {
  return nodes.flatMap(({ name, text, children }) => {
    if (name === 'Tile') return text;
    if (name === 'Crown') return CROWN;
    if (name !== 'Leg') return wayOf(children);
    const names = namesIn(children);
    const count = names.includes('many') ? 3 : names.includes('two') ? 2 : 1;
    return Array<string[]>(count)
      .fill(DIRECTIONS.filter((direction) => names.includes(direction)))
      .flat();
  });
}
