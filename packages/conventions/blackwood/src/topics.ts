export const ACES = "aces";
export const KINGS = "kings";
