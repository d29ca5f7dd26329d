/** How many boards or cases a test tries: the usual number, or the larger under `BIDBOX_THOROUGH`. */
export const cases = (usual: number, thorough: number): number => (process.env.BIDBOX_THOROUGH ? thorough : usual);
