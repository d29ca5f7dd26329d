import type { JSX } from "preact";
import type { ExplainedProps } from "./meaning-explained.tsx";
import { onDemand } from "./on-demand.tsx";
import type { Focus } from "./table.tsx";

const Explained = onDemand(async () => (await import("./meaning-explained.tsx")).Explained);

type Props = Omit<ExplainedProps, "focus"> & { readonly focus: Focus | undefined; readonly label?: string };

/** What the call that the player points at means. */
export const Meaning = ({ label = "Meaning", focus, ...props }: Props): JSX.Element => (
  <section class={focus ? "panel meaning pointed" : "panel meaning"} aria-label={label} aria-live="polite">
    {focus && focus.turn <= props.auction.calls.length ? (
      <Explained {...props} focus={focus} />
    ) : (
      <p>Point at any call, or tap it, to see what it means. A call marked ! is alerted.</p>
    )}
  </section>
);
