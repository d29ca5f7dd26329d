import { Option } from "commander";

/** The dealer and the vulnerability of one typed auction. */
export const dealerOption = (): Option => new Option("--dealer <seat>", "N, E, S or W (default: N)");
export const vulnerableOption = (): Option => new Option("--vulnerable <side>", "None, NS, EW or All (default: None)");
