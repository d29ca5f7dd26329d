/** Whether to run the slowest tests, and the seeded ones at length. Without it, the suite keeps CI under ten minutes. */
export const isThorough = Boolean(process.env.BIDBOX_THOROUGH);

/** How many boards or cases a test tries. */
export const cases = (usual: number, thorough: number): number => (isThorough ? thorough : usual);
