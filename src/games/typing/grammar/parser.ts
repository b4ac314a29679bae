import { tokenise } from './tokens.ts';

/**
 * Rules by name. A pattern has words, `<other>` rules, `[optional]` parts, and `(one | of)` several; a regular
 * expression matches one token. A rule with a capital carries meaning, and leaves a node. `Stay.still` is one
 * form of `Stay`, for where the others do not fit, and leaves the same node.
 */
export type Rules = Readonly<Record<string, string | RegExp>>;

export interface Node {
  readonly name: string;
  readonly text: string;
  readonly children: readonly Node[];
}

export interface Match {
  readonly end: number;
  readonly nodes: readonly Node[];
}

export interface Sentence {
  readonly tokens: readonly string[];
  /** Every way in which the rule fits the tokens from `start` on. */
  match(rule: string, start: number): Match[];
}

/** Adds to `found` each way to go on from a match. */
type Matcher = (sentence: Sentence, from: Match, found: Match[]) => void;

function token(fits: (token: string) => boolean): Matcher {
  return ({ tokens }, { end, nodes }, found) => {
    if (fits(tokens[end] ?? '')) found.push({ end: end + 1, nodes });
  };
}

function reference(rule: string): Matcher {
  return (sentence, from, found) => {
    for (const { end, nodes } of sentence.match(rule, from.end))
      found.push({ end, nodes: [...from.nodes, ...nodes] });
  };
}

function oneOf(choices: readonly Matcher[]): Matcher {
  return (sentence, from, found) => {
    for (const choice of choices) choice(sentence, from, found);
  };
}

function sequence([first, ...others]: readonly Matcher[]): Matcher {
  if (!first) return (_sentence, from, found) => found.push(from);
  if (others.length === 0) return first;
  const rest = sequence(others);
  return (sentence, from, found) => {
    const begun: Match[] = [];
    first(sentence, from, begun);
    for (const match of begun) rest(sentence, match, found);
  };
}

/** Finds every reading of a sentence and not just the first, so that ambiguity shows. No rule may begin with itself. */
export class Parser {
  /** Every word that a pattern names. */
  readonly vocabulary = new Set<string>();
  private readonly rules = new Map<string, Matcher[]>();

  /** A rule that several grammars have takes the patterns of them all. */
  constructor(grammars: readonly Rules[]) {
    for (const [name, pattern] of grammars.flatMap((rules) => Object.entries(rules))) {
      const matcher =
        typeof pattern === 'string'
          ? this.compile(pattern.match(/<[\w.]+>|[[\]()|]|[^\s[\]()|]+/g) ?? [])
          : token((each) => pattern.test(each));
      this.rules.set(name, [...(this.rules.get(name) ?? []), matcher]);
    }
  }

  read(tokens: readonly string[]): Sentence {
    const found = new Map<string, Match[]>();
    const sentence: Sentence = {
      tokens,
      match: (rule, start) => {
        const key = `${rule} ${start}`;
        const matches = found.get(key) ?? this.apply(rule, sentence, start);
        found.set(key, matches);
        return matches;
      },
    };
    return sentence;
  }

  private apply(rule: string, sentence: Sentence, start: number): Match[] {
    const choices = this.rules.get(rule);
    if (!choices) throw new Error(`The grammar has no rule ${rule}`);
    const found: Match[] = [];
    oneOf(choices)(sentence, { end: start, nodes: [] }, found);
    const matches = found.length > 1 ? distinct(found) : found;
    const [name] = /^[A-Z]\w*/.exec(rule) ?? [];
    if (!name) return matches;
    return matches.map(({ end, nodes }) => ({
      end,
      nodes: [{ name, text: sentence.tokens.slice(start, end).join(' '), children: nodes }],
    }));
  }

  /** Takes pieces off the front of a pattern, up to the bracket that closes the group. */
  private compile(pieces: string[]): Matcher {
    let parts: Matcher[] = [];
    const choices = [parts];
    for (let piece = pieces.shift(); piece && !')]'.includes(piece); piece = pieces.shift()) {
      if (piece === '|') {
        parts = [];
        choices.push(parts);
      } else parts.push(this.compilePiece(piece, pieces));
    }
    return oneOf(choices.map(sequence));
  }

  private compilePiece(piece: string, rest: string[]): Matcher {
    if (piece === '(') return this.compile(rest);
    if (piece === '[') return oneOf([sequence([]), this.compile(rest)]);
    if (/^<.+>$/.test(piece)) return reference(piece.slice(1, -1));
    const words = tokenise(piece);
    for (const word of words) this.vocabulary.add(word);
    return sequence(words.map((word) => token((each) => each === word)));
  }
}

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
