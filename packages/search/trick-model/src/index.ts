export { estimateTricks } from "./estimate.ts";
