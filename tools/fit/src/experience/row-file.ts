// Rows as 32-bit floats. They are working files, which hold only for the inputs that wrote them.
import { CALL_INPUTS, OUTPUTS, TURN_INPUTS } from "@bidbox/experience/internal";

/** A call, and what it gained over the rules' call, for each of the network's outputs. A gain that is unknown is NaN. */
export interface TriedCall {
  readonly inputs: Float32Array;
  readonly gains: ArrayLike<number>;
}

/** One turn. The rules' call comes first. */
export interface Row {
  readonly inputs: Float32Array;
  readonly calls: readonly TriedCall[];
}

const VERSION = 1;
const HEADING = [VERSION, TURN_INPUTS, CALL_INPUTS, OUTPUTS];

export const rowBytes = ({ inputs, calls }: Row): Uint8Array => {
  const tried = calls.flatMap((call) => [...Array.from(call.gains), ...call.inputs]);
  return new Uint8Array(Float32Array.from([...HEADING, calls.length, ...inputs, ...tried]).buffer);
};

/** The rows of a file. One that an interrupted run left unfinished is dropped. */
export const rowsIn = (bytes: Uint8Array, name: string): readonly Row[] => {
  const numbers = new Float32Array(Uint8Array.from(bytes.subarray(0, bytes.length - (bytes.length % 4))).buffer);
  let place = 0;
  const take = (count: number): Float32Array => numbers.subarray(place, (place += count));
  const rows: Row[] = [];
  while (place + HEADING.length < numbers.length) {
    if (take(HEADING.length).join() !== HEADING.join()) throw new Error(`${name} was not written for these inputs`);
    const [length = 0] = take(1);
    const inputs = take(TURN_INPUTS);
    const calls = Array.from({ length }, (): TriedCall => ({ gains: take(OUTPUTS), inputs: take(CALL_INPUTS) }));
    if (place <= numbers.length) rows.push({ inputs, calls });
  }
  return rows;
};
