/** Points for the gunner, at every half tile of each distance. Written by scripts/train-tanks.js. */
export const WEIGHTS = {
  gunnerToCentre: [1.23, 1.08, 1.14, 0.93, 0.85, -0.13, -0.84, -1.24, -1.69],
  targetToCentre: [-0.7, -0.45, -0.47, -0.34, -0.22, 0.3, 0.67, 0.95, 1.58],
  apartInTheOpen: [1.33, 1.53, 0.91, 0.64, 0.53, -0.27, -0.41, -0.3, -0.27, -0.26, -0.08, -0.21, 0.07],
  apartBehindRock: [0, 0, 0, 0.13, 0.22, -0.14, -0.33, -0.68, -0.52, -0.36, -0.24, -0.02, 0.06],
  idleGunnerToCentre: [0.81, 0.21, 0.21, -0.01, -0.07, -0.4, -0.55, -0.74, -0.84],
  shieldedTargetToCentre: [0, 0, -1.48, -1.39, -1.51, -0.7, 0.33, 1.34, 2.02],
  apartWhileShielded: [0, -0.06, -0.25, -0.37, -0.35, -0.32, -0.39, -0.4, 0.1, -0.18, 0.18, 0.42, 0.23],
  loneGunnerToCentre: [0.79, 0.98, 1.11, 1.02, 0.79, 0.57, 0.38, -0.09, -0.24],
  loneTargetToCentre: [0.06, 0.29, 0.19, 0.14, 0.17, 0.41, 0.98, 0.57, 0.28],
};
