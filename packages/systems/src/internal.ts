// Shared among bidbox's own packages. Nothing here is public API, and any of it may change.

export { LONGEST_CARD, parseSettings as bbsaSettings } from "./bbsa/text.ts";
export { buildFromCatalogue } from "./build.ts";
export { buildPlugins, reopenPlugins } from "./build-any.ts";
export { survivors, withRequired } from "./choosing.ts";
export { restated } from "./dropped.ts";
export { decodeSystemFile } from "./file-form.ts";
export { rowsNotPlayed, withNotes } from "./notes.ts";
export { listOf, StoredNotes } from "./notes-form.ts";
export { STANDARD, standardSystem } from "./standard.ts";
export { systemChosen } from "./system-choice.ts";
export { type Assignment, optionsOf, parseAssignment, parseSystemText, type SystemText } from "./system-text.ts";
