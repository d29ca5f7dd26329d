import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Arrival, picked } from "../../arriving.ts";

interface Props {
  readonly label: string;
  /** The extensions on offer. Without them, a folder is picked. */
  readonly accept?: string;
  readonly load: (arrivals: readonly Arrival[]) => void;
}

export const LoadButton = ({ label, accept, load }: Props): JSX.Element => {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        hidden
        multiple
        ref={picker}
        type="file"
        {...(accept ? { accept } : { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const arrivals = picked(currentTarget.files);
          if (arrivals.length > 0) load(arrivals);
          // So that the same file can be chosen again.
          currentTarget.value = "";
        }}
      />
    </>
  );
};
