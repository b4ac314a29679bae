import { LRUCache } from 'lru-cache';
import { type Button, button } from '../../../discord/cards/card.ts';
import { distinctName } from '../../../discord/cards/names.ts';
import { recordOf } from '../../../match/record.ts';
import type { Match } from '../../../match/rules/match.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import { withNames } from '../../../text/phrase.ts';
import { type Story, storyOf } from '../rules/story.ts';
import { customId } from './ids.ts';
import { reviewButtons } from './replay.ts';

/** By seed, which no two matches share. Telling a story plays its match again, and a result is drawn many times. */
const stories = new LRUCache<string, Story>({ max: 1000 });

/** How a finished match was won, and where it turned. */
export function storyLine(store: Store, match: Match, say: Say): string | false {
  const story = stories.get(match.seed) ?? tellStory(store, match);
  stories.set(match.seed, story);
  const names = match.players.map((player) => distinctName(match, player, say));
  const sentences = story.sentences.map((each) => say(withNames(each, names)));
  return sentences.length > 0 && `📖 ${sentences.join(' ')}`;
}

/** A match whose record is damaged still shows its result. The fault is logged when its replay is asked for. */
function tellStory(store: Store, match: Match): Story {
  try {
    return storyOf(recordOf(store, match));
  } catch {
    return { sentences: [] };
  }
}

export function resultButtons(match: Match, say: Say): Button[] {
  return [button(customId('replay', match), { label: say('button.replay') }), ...reviewButtons(match, say)];
}
