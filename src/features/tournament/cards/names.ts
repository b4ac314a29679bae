import { clip } from '../../../discord/cards/card.ts';
import { botName, escapedName } from '../../../discord/cards/names.ts';
import { drawableName, fitName } from '../../../drawing/kit/lettering.ts';
import { findGame } from '../../../games/list.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { Entrant, Tournament, TournamentSummary } from '../rules/tournament.ts';

/** A page of eight pairings, with their links, must fit in one message. */
const LONGEST_NAME = 16;

/** The least room that a picture has for a name, in heights of a capital. */
const NARROWEST = 9.7;

type Field = Pick<Tournament, 'entrants'>;

/** "Tournament #3". */
export function tournamentNumber({ id }: Pick<TournamentSummary, 'id'>, say: Say): string {
  return say('tournament.number', { id: String(id) });
}

/** "Bomber · Knockout". */
export function tournamentKind({ game, format }: TournamentSummary, say: Say): string {
  return `${say(findGame(game).name)} · ${say(`tournament.format.${format}`)}`;
}

export function entrantName(
  { kind, name, seed, controller }: Entrant,
  say: Say,
  asText = escapedName,
): string {
  if (controller) return botName(name, say, asText);
  if (name !== null) return asText(name);
  return kind === 'bot' ? say('tournament.bot', { seed: String(seed) }) : say('player.forgotten');
}

const drawnName = ({ kind, name, seed }: Entrant) => (kind === 'bot' ? `Bot ${name ?? seed}` : (name ?? ''));

const tagFor = ({ seed }: Entrant) => `P${seed}`;

const lookalikes = new WeakMap<Field['entrants'], Set<Entrant>>();

/** Those whose name is the same as another's, once it is cut short for a list or for a picture. */
function lookalikesIn({ entrants }: Field): Set<Entrant> {
  let found = lookalikes.get(entrants);
  if (found) return found;
  found = new Set();
  for (const cut of [
    (name: string) => clip(name, LONGEST_NAME),
    (name: string) => fitName(name, NARROWEST),
  ]) {
    const firstWith = new Map<string, Entrant>();
    for (const entrant of entrants) {
      if (entrant.name === null) continue;
      const shown = cut(drawnName(entrant));
      const first = firstWith.get(shown);
      if (first) found.add(first).add(entrant);
      else firstWith.set(shown, entrant);
    }
  }
  lookalikes.set(entrants, found);
  return found;
}

/** "P13", for someone whose name would not tell who they are; otherwise empty. */
export function tagOf(field: Field, entrant: Entrant): string {
  if (entrant.kind === 'bot' && entrant.name === null) return '';
  return drawableName(entrant.name ?? '') && !lookalikesIn(field).has(entrant) ? '' : tagFor(entrant);
}

export function pictureName(field: Field, entrant: Entrant): { name: string; tag: string } {
  return { name: drawnName(entrant), tag: tagOf(field, entrant) };
}

/** A whole name, with the tag that it has in pictures. */
export function taggedName(field: Field, entrant: Entrant, say: Say, asText = escapedName): string {
  const [name, tag] = [entrantName(entrant, say, asText), tagOf(field, entrant)];
  return tag ? `${name} (${tag})` : name;
}

/** The same, cut short for a list. */
export function listedName(field: Field, entrant: Entrant, say: Say, asText = escapedName): string {
  return taggedName(field, entrant, say, (full) => asText(clip(full, LONGEST_NAME)));
}

/** For where a filter blocks someone's name. */
export function withoutName(entrant: Entrant): Entrant {
  return { ...entrant, name: entrant.name && tagFor(entrant) };
}
