import { type FeatureController, isFeatures, type Match } from '../../../match/rules/match.ts';

/** It is stored, so it never changes. */
export const KIND = 'own';

export const controllerOf = (id: number): FeatureController => `${KIND} ${id}`;

export const botIdOf = (controller: FeatureController) => Number(controller.slice(KIND.length));

export function botIdsIn({ players }: Match): number[] {
  return players.flatMap(({ controller }) =>
    isFeatures(controller) && controller.startsWith(`${KIND} `) ? botIdOf(controller) : [],
  );
}
