import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** A part that is neither fetched nor worked out until it is opened. */
export const Folded = ({ title, children }: { title: string; children: ComponentChildren }): JSX.Element => {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
};
