/** The margins of the game and slam targets, in points. They are tuned by paired matches: see docs/training.md. */
export const TARGETS = {
  /** Added to the even-chance figure for game. At matchpoints vulnerability makes no difference. With `plainHcp` between them, a side belongs in 3NT whatever its shape. */
  game: { notrump: -0.4, major: 0.2, minor: 0.4, vulnerable: -0.35, matchpoints: 0, plainHcp: 25 },
  /** Added to the even-chance figures for slam. */
  slam: { notrump: 1.1, major: 0.1, minor: -0.4, grand: 1.1 },
  /** How far either side of game a hand invites: at most, and for each point of doubt about partner. */
  invitation: { notrump: 1.4, suit: 1.5, perSpread: 0.65 },
};
