import { IntlMessageFormat } from 'intl-messageformat';
import { type Texts, textsIn } from './texts.ts';

/** What Discord's own client would not let a user do. */
export class Refusal extends Error {
  constructor(
    private readonly reason: keyof Texts['refusals'],
    private readonly values: Record<string, string | number> = {},
  ) {
    super();
    this.message = this.in('en-US');
  }

  in(locale: string): string {
    return String(new IntlMessageFormat(textsIn(locale).refusals[this.reason], locale).format(this.values));
  }
}
