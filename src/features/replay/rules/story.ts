import type { GameId, Hit, Outcome, Seat } from '../../../games/kit/game.ts';
import { findGame } from '../../../games/list.ts';
import { at } from '../../../lib/at.ts';
import { sidesOf } from '../../../lib/sides.ts';
import { type MatchRecord, type Moment, replay } from '../../../match/record.ts';
import { type Phrase, phrase } from '../../../text/phrase.ts';

/** The fewest points from which to come back is worth telling. */
const COMEBACK = 3;

/** What a finished match is remembered for. Its phrases name players by their marks. */
export interface Story {
  /** None if nothing decided the match, as when someone resigns while ahead. */
  readonly turningPoint?: TurningPoint;
  /** A sentence: "A came back from 4 points behind." None in a draw, or if nothing stands out. */
  readonly howWon?: Phrase;
  /** What to tell under the result, which has named the winner and the last turn already. */
  readonly sentences: readonly Phrase[];
}

export interface TurningPoint {
  readonly turn: number;
  /** A clause: "A took the lead for good". */
  readonly what: Phrase;
  /** "A led from turn 9 to the end." */
  readonly sentence: Phrase;
}

/** Follows from the scores and the events alone, so it costs no more than to play the match again. */
export function storyOf(record: MatchRecord, moments: readonly Moment[] = replay(record)): Story {
  const lastTurn = moments.length - 1;
  const { view, status } = at(moments, lastTurn);
  const { outcome } = status;
  // A lead means little among players who come and go.
  if (!outcome || record.seatChanges) return { sentences: [] };
  const rankOf = (side: readonly Seat[]) => at(outcome.ranks, at(side, 0));
  const [winners = [], ...others] = sidesOf(record.teams).sort((a, b) => rankOf(a) - rankOf(b));
  const leadAt = (turn: number, sides: readonly Seat[][]) => {
    const { scores } = at(moments, turn).status;
    const points = (side: readonly Seat[]) => side.reduce((sum, seat) => sum + at(scores, seat), 0);
    return points(winners) - Math.max(...sides.map(points));
  };
  const leads = moments.map((_, turn) => leadAt(turn, others));
  const isWon = rankOf(winners) < rankOf(at(others, 0));

  function findTurningPoint(): TurningPoint | undefined {
    const isDoubleKnockout = !status.playing.includes(true) && !record.resignedTurns.includes(lastTurn + 1);
    if (outcome?.reason === 'knockout' || isDoubleKnockout) {
      const turn = moments.findLastIndex(({ hits }) => hits.some(({ kind }) => kind === 'knockout'));
      const knockouts = at(moments, turn).hits.filter(({ kind }) => kind === 'knockout');
      const what = describeHits(record.game, knockouts);
      return { turn, what, sentence: phrase('story.ending', { what }) };
    }
    // Whoever is out ranks below the winners, whatever their points.
    const margins = moments.map(({ status }, turn) => {
      const rivals = others.filter((side) => side.some((seat) => status.playing[seat]));
      const lastRivals = others.filter((side) => side.some((seat) => record.orders[turn - 1]?.[seat]));
      return leadAt(turn, [rivals, lastRivals].find((sides) => sides.length > 0) ?? others);
    });
    const sign = Math.sign(margins.at(-1) ?? 0);
    const turn = margins.findLastIndex((margin) => Math.sign(margin) !== sign) + 1;
    const explainsResult = sign > 0 ? isWon : sign === 0 && outcome?.reason === 'draw';
    if (turn === 0 || !explainsResult) return undefined;
    // The lead may have come from no move at all, but from a leaver.
    const leader = others
      .filter((side) => leadAt(turn, [side]) < sign)
      .flat()
      .find((seat) => record.resignedTurns[seat] === turn + 1);
    if (leader !== undefined) {
      const how = record.timedOut.includes(leader) ? 'time' : 'resignation';
      const what = phrase('story.leaderLeft', { who: { seat: leader }, how, heirs: marks(winners) });
      return sign > 0
        ? {
            turn,
            what,
            sentence: phrase('story.leaderLeft.since', { heirs: marks(winners), who: { seat: leader } }),
          }
        : undefined;
    }
    const kind = sign > 0 ? 'lead' : 'level';
    const values = { who: marks(winners), turn, turnsLeft: lastTurn - turn };
    return { turn, what: phrase(`story.${kind}`, values), sentence: phrase(`story.${kind}.since`, values) };
  }

  const turningPoint = findTurningPoint();
  const tiebreak = findGame(record.game, record.rulesVersion).describeTiebreak?.(view);
  const howWon = tiebreak
    ? phrase('story.tiebreak', { who: marks(winners), tiebreak })
    : (isWon && describeWin(record.game, moments, winners, leads)) || undefined;
  const sentences = [...departuresIn(record), ...sentencesOf(outcome, howWon, turningPoint?.sentence)];
  return { turningPoint, howWon, sentences };
}

/** Who left early. Of two players, the result tells that. */
function departuresIn({ resignedTurns, timedOut }: MatchRecord): Phrase[] {
  if (resignedTurns.length === 2) return [];
  return resignedTurns.flatMap((turn, seat) =>
    turn
      ? phrase(timedOut.includes(seat) ? 'replay.timedOut' : 'replay.resigned', {
          who: { seat },
          turn: turn - 1,
        })
      : [],
  );
}

/** Leaves out what would only repeat the result, or the other sentence. */
function sentencesOf({ reason }: Outcome, howWon?: Phrase, turning?: Phrase): Phrase[] {
  if (howWon && reason === 'knockout') return [howWon];
  if (turning && howWon?.key === 'story.neverBehind') return [turning];
  return [howWon, turning].filter((each) => !!each);
}

function describeWin(
  game: GameId,
  moments: readonly Moment[],
  winners: readonly Seat[],
  leads: readonly number[],
) {
  const isAhead = (leads.at(-1) ?? 0) > 0;
  const deficit = -Math.min(...leads);
  if (isAhead && deficit >= COMEBACK)
    return phrase('story.comeback', { who: marks(winners), points: deficit });

  const isWinner = (seat: Seat) => winners.includes(seat);
  // A knockout in Bubbles only finishes what a trapping began.
  const hits = moments
    .flatMap(({ hits }) => hits)
    .filter(({ kind }) => game !== 'bubbles' || kind === 'trap');
  const landed = hits.filter(({ seat, by }) => !isWinner(seat) && by.some(isWinner)).length;
  const taken = hits.filter(({ seat }) => isWinner(seat)).length;
  if (landed > taken) return phrase('story.hits', { who: marks(winners), game, landed, taken });
  return isAhead && deficit <= 0 ? phrase('story.neverBehind', { who: marks(winners) }) : undefined;
}

const marks = (seats: readonly Seat[]) => seats.map((seat) => ({ seat }));

/** A clause for one or more hits: "A hit B; B knocked out C". */
export function describeHits(game: GameId, hits: readonly Hit[]): Phrase {
  return hits
    .map(({ seat, kind, by }) =>
      phrase(`story.${kind}`, { game, who: { seat }, by: marks(by), others: by.length }),
    )
    .reduce((first, second) => phrase('story.both', { first, second }));
}
