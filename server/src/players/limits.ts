/** For one player. docs/players.md states them. */
export const PLAYER_LIMITS = {
  devices: 20,
  pairingCodes: 5,
  challenges: 60,
  challengesToOne: 3,
  keptThings: 1000,
  keptKilobytes: 2048,
  claimsAtOnce: 50,
};
