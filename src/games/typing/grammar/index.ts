import { chinese } from './chinese.ts';
import { english } from './english.ts';
import { french } from './french.ts';
import { Parser } from './parser.ts';
import { shared } from './shared.ts';

export const grammar = new Parser([shared, english, french, chinese]);
