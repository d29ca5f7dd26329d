export { randomDeal } from "./shuffle.ts";
