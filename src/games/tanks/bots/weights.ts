/** Points for the gunner, at every half tile of each distance. Written by scripts/train-tanks.js. */
export const WEIGHTS = {
  gunnerToCentre: [1.26, 0.95, 1.02, 0.94, 0.75, -0.13, -0.81, -1.36, -1.71],
  targetToCentre: [-0.64, -0.37, -0.48, -0.19, -0.18, 0.2, 0.49, 0.76, 1.33],
  apartInTheOpen: [1.28, 1.25, 0.69, 0.39, 0.26, -0.09, -0.43, -0.4, -0.19, -0.22, -0.07, -0.16, 0.08],
  apartBehindRock: [0, 0, 0, 0.07, 0.21, -0.12, -0.36, -0.59, -0.57, -0.16, -0.12, 0.02, 0.13],
  idleGunnerToCentre: [0.24, -0.02, 0, -0.09, -0.11, -0.41, -0.5, -0.72, -0.84],
  shieldedTargetToCentre: [0, 0, -1.34, -1.2, -1.31, -1.05, 0, 0.72, 1.75],
  apartWhileShielded: [
    -0.06, -0.13, -0.26, -0.32, -0.28, -0.39, -0.49, -0.48, -0.13, -0.29, -0.04, 0.19, 0.23,
  ],
  loneGunnerToCentre: [0.35, 0.88, 1.16, 0.75, 0.69, 0.54, 0.15, -0.1, -0.27],
  loneTargetToCentre: [0.32, 0.41, 0.26, 0.32, 0.48, 0.62, 0.92, 0.5, 0.27],
};
