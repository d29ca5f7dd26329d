// Shared among bidbox's own packages. Nothing here is public API, and any of it may change.
export { overrulesCaptain, rivalsOf } from "./discipline.ts";
export { CALL_INPUTS, callInputs, TURN_INPUTS, turnInputs } from "./inputs.ts";
export { addLayer, FIRST, Layers, OUTPUTS, PLACES, SECOND, WEIGHT_COUNT } from "./network.ts";
export { packWeights } from "./packing.ts";
export { IMPS_A_BOARD, type Purpose, purposeOf } from "./purpose.ts";
export { IMPS_A_UNIT } from "./weighing.ts";
