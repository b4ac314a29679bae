import { best } from '../kit/choose.ts';
import { grammar } from './grammar/index.ts';
import type { Node } from './grammar/parser.ts';
import { ACTIONS, type Intent, intentOf, namesIn, wayOf } from './intent.ts';

/** What can be made out of a sentence that does not fit the grammar. It is only ever offered, and never played. */
export interface Gist {
  /** One for each action that was named, or else one with none. */
  readonly intents: Intent[];
  readonly isNegated: boolean;
  readonly unknownWord?: string;
}

/** The words that pass the test, and mean something alone. */
export function findKeywords(passes: (word: string) => boolean): string[] {
  return [...grammar.vocabulary].filter((word) => passes(word) && keywordsIn([word]).length > 0);
}

export function gistOf(tokens: readonly string[]): Gist {
  const keywords = keywordsIn(tokens.map((token) => (isKnown(token) ? token : respell(token))));
  const isNegation = (nodes: readonly Node[] = []) => nodes[0]?.name === 'Negation';
  const isNegated = keywords.some(isNegation);
  const nodes = keywords.filter((_, index) => !isNegation(keywords[index - 1])).flat();
  const { stays, orbit } = intentOf(nodes);
  const named = ACTIONS.filter((action) => namesIn(nodes).includes(action));
  return {
    intents: (named.length > 0 ? named : [undefined]).map((action) => ({
      action,
      aim: [],
      walk: wayOf(nodes),
      stays: stays || isNegated,
      orbit,
    })),
    isNegated,
    unknownWord: tokens.find((token) => !isKnown(token)),
  };
}

const isKnown = (token: string) => grammar.vocabulary.has(token) || /^[a-z]?\d+$/.test(token);

function keywordsIn(tokens: readonly string[]): (readonly Node[])[] {
  const sentence = grammar.read(tokens);
  const keywords = [];
  for (let start = 0; start < tokens.length; ) {
    const matches = [...sentence.match('keyword', start), { end: start + 1, nodes: [] }];
    const { end, nodes } = best(matches, (match) => match.end);
    if (nodes.length > 0) keywords.push(nodes);
    start = end;
  }
  return keywords;
}

/** Two words are one slip apart if they are the same once each has lost a letter at most. */
function respell(typed: string): string {
  const shortenings = (word: string) => [
    word,
    ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  const own = new Set(shortenings(typed).filter((each) => each.length > 2));
  return (
    findKeywords((word) => word.length > 2 && shortenings(word).some((each) => own.has(each)))[0] ?? typed
  );
}
