/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { isLeft } from "fp-ts/lib/Either.js";
import { type JSX, render } from "preact";
import { useMemo } from "preact/hooks";
import { useAddress } from "./address.ts";
import { Analyse } from "./analyse.tsx";
import { Practise } from "./practise.tsx";
import { SystemView, systemAt } from "./system-view.tsx";
import { Problem } from "./table.tsx";

const VIEWS = [
  { id: "practise", label: "Practise", View: Practise },
  { id: "analyse", label: "Analyse", View: Analyse },
  { id: "system", label: "System", View: SystemView },
] as const;

const App = (): JSX.Element => {
  const [address, go] = useAddress();
  const system = useMemo(() => systemAt(address), [address.system, address.on, address.off]);
  const shown = VIEWS.find(({ id }) => id === address.view) ?? VIEWS[0];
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
        {isLeft(system) ? (
          <>
            <Problem message={system.left.message} />
            <a href="#view=practise">Start again</a>
          </>
        ) : (
          <shown.View system={system.right} address={address} go={go} />
        )}
      </main>
    </>
  );
};

render(<App />, document.body);
