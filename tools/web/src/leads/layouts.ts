/** How many layouts a finished ranking rests on. */
export const LAYOUTS = 40;

/** On fewer, the figures and their margins mean too little to show. */
export const FEWEST_LAYOUTS = 4;
