import { at } from '../../../at.ts';

/** What the row player gains, by their choice and then the column player's. */
export type Table = readonly (readonly number[])[];

export interface Equilibrium {
  /** How often each side should make each choice. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly value: number;
}

export function weightedSum(values: readonly number[], weights: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += (values[index] ?? 0) * (weights[index] ?? 0);
  return sum;
}

/** The same game from the column player's side. */
export function flipped(table: Table): Table {
  return at(table, 0).map((_, column) => table.map((row) => -at(row, column)));
}

/** Regret matching+: each side in turn leans towards the choices that it wishes it had made. */
export function solve(table: Table, rounds: number): Equilibrium {
  const first = learner(table);
  const second = learner(flipped(table));
  for (let round = 1; round <= rounds; round++) {
    first.answer(second.mix, round);
    second.answer(first.mix, round);
  }
  const rows = first.average();
  const columns = second.average();
  const gains = table.map((row) => weightedSum(row, columns));
  return { rows, columns, value: weightedSum(gains, rows) };
}

function learner(table: Table) {
  const choices = table.map((row) => ({ row, gain: 0, regret: 0, played: 0 }));
  const mix = table.map(() => 1 / table.length);

  function answer(opponent: readonly number[], weight: number): void {
    let expected = 0;
    let total = 0;
    let index = 0;
    for (const choice of choices) {
      choice.gain = weightedSum(choice.row, opponent);
      expected += choice.gain * (mix[index++] ?? 0);
    }
    for (const choice of choices) {
      choice.regret = Math.max(0, choice.regret + choice.gain - expected);
      total += choice.regret;
    }
    index = 0;
    for (const choice of choices) {
      if (total > 0) mix[index] = choice.regret / total;
      choice.played += weight * (mix[index++] ?? 0);
    }
  }

  function average(): number[] {
    const total = choices.reduce((sum, { played }) => sum + played, 0);
    return choices.map(({ played }) => played / total);
  }
  return { mix, answer, average };
}

/** The choice that a number from 0 up to 1 falls on. */
export function sample(mix: readonly number[], fraction: number): number {
  let sum = 0;
  const choice = mix.findIndex((share) => {
    sum += share;
    return fraction < sum;
  });
  return choice < 0 ? mix.indexOf(Math.max(...mix)) : choice;
}
