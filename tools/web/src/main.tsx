/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { quote } from "@bidbox/core/internal";
import { type ComponentChildren, type ComponentType, type JSX, render } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { type Address, useAddress, type ViewProps } from "./address.ts";
import { type Choice, fieldsOf, withoutNotes } from "./choice.ts";
import { onDemand } from "./on-demand.tsx";
import { Practise } from "./practise.tsx";
import { useChoice, wholeCatalogue } from "./system/loading.ts";
import { hasDraft } from "./system/shelf/record.ts";

type Props = ViewProps & { readonly choice: Choice };

interface View {
  readonly id: string;
  readonly label: string;
  readonly View: ComponentType<Props>;
}

const Analyse = onDemand<Props>(async () => (await import("./analyse.tsx")).Analyse, "analyse.css");
const SystemView = onDemand<Props>(async () => {
  // With the catalogue at hand, a switch takes effect without the view being taken down to wait for it.
  const [view] = await Promise.all([import("./system/system-view.tsx"), wholeCatalogue.fetch()]);
  return view.SystemView;
}, "system.css");

const VIEWS: readonly [View, ...View[]] = [
  { id: "practise", label: "Practise", View: Practise },
  { id: "analyse", label: "Analyse", View: Analyse },
  { id: "system", label: "System", View: SystemView },
];

const Notice = ({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element => (
  <div class="panel error" role="alert">
    <p>{text}</p>
    {children}
  </div>
);

/** Keeps a view's failure from blanking the page. */
const Guarded = ({ address, children }: { address: Address; children: JSX.Element }): JSX.Element => {
  const [error, reset] = useErrorBoundary(reportError);
  useEffect(() => () => error && reset(), [address, error]);
  return error ? (
    <Notice text="The page could not show this address.">
      <a href="#view=practise&system=sayc">Start again</a>
    </Notice>
  ) : (
    children
  );
};

const App = (): JSX.Element => {
  const [address, go] = useAddress();
  const { choice, isReady, hasFailed } = useChoice(address);
  const shown = VIEWS.find(({ id }) => id === address.view) ?? VIEWS[0];
  const ignored = [
    ...(shown.id === address.view ? [] : [`There is no view ${quote(address.view)}.`]),
    ...(choice?.ignored ?? []),
  ];
  return (
    <>
      <header>
        <h1>bidbox</h1>
        <nav>
          {VIEWS.map(({ id, label }) => (
            <button type="button" aria-current={id === shown.id} onClick={() => go({ view: id })}>
              {label}
            </button>
          ))}
        </nav>
      </header>
      <main>
        {hasFailed && <Notice text="The conventions of this system did not load. Check your connection, and reload." />}
        {choice && ignored.length > 0 && (
          <Notice text={`Part of this address was ignored. ${ignored.join(" ")}`}>
            <button type="button" onClick={() => go({ view: shown.id, ...fieldsOf(choice.asked) })}>
              Dismiss
            </button>
          </Notice>
        )}
        {choice?.fault && shown.id !== "system" && (
          <Notice text={choice.fault}>
            <button type="button" onClick={() => go({ view: "system" })}>
              Mend the system
            </button>
          </Notice>
        )}
        {choice?.lack && (
          <Notice text={choice.lack}>
            <button type="button" onClick={() => go(fieldsOf(withoutNotes(choice.asked)))}>
              Play without the notes
            </button>
          </Notice>
        )}
        {shown.id !== "system" && hasDraft(address) && (
          <div class="panel hint" role="status">
            <p>Your notes have changes that are not played yet.</p>
            <button type="button" onClick={() => go({ view: "system" })}>
              Open the notes
            </button>
          </div>
        )}
        {choice && (isReady || shown.id === "system") ? (
          <Guarded address={address}>
            <shown.View system={choice.system} spec={choice.spec} choice={choice} address={address} go={go} />
          </Guarded>
        ) : (
          !hasFailed && !choice?.lack && <p role="status">Loading…</p>
        )}
      </main>
    </>
  );
};

render(<App />, document.body);
