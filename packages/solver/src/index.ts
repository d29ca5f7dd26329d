export { type Card, formatCard, openingPosition, type Position } from "./position.ts";
export { type CardValue, type SolveOptions, solveCards, solveTable, solveTricks } from "./solve.ts";
