// One file starts several times faster than forty packages do.
export default {
  input: "src/main.ts",
  platform: "node",
  resolve: { conditionNames: ["source", "import", "node", "default"] },
  output: { dir: "dist", cleanDir: true },
};
