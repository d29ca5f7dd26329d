// Preloaded by the tests' processes. Most last a second or two, and V8 would spend a third of that optimising code
// that they are about to leave. The flags wait a tick, since saved bytecode is refused if they have changed.
const { setFlagsFromString } = require("node:v8");

process.nextTick(() => {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=300000");
});
