/** Limits per player. Keep docs/players.md in step with them. */
export const PLAYER_LIMITS = {
  devices: 20,
  pairingCodes: 5,
  challenges: 60,
  challengesToOne: 3,
  keptThings: 1000,
  keptKilobytes: 2048,
  /** Replaces `keptKilobytes` for a newcomer: a player who has no match and no club. */
  newcomerKilobytes: 100,
  merges: 100,
  claimsAtOnce: 50,
  inboxPage: 12,
};

export const PAIRING = { codeLength: 8, minutes: 10 };
