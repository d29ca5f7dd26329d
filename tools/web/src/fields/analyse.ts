const SHARED = {
  text: "",
  calls: "",
  step: "",
  why: "",
  dealer: "",
  seat: "",
  vulnerable: "",
  scoring: "",
  opponents: "",
};

/** Analyse's part of the address, with the defaults. */
export const ANALYSE_FIELDS = { ...SHARED, board: "1", file: "", order: "" };

/** What a copied address gives away. `board` is needed only by a text that holds its whole list. */
export const sharedByAnalyse = ({ file, board }: typeof ANALYSE_FIELDS): readonly string[] => [
  ...Object.keys(SHARED),
  ...(file === "" && board !== ANALYSE_FIELDS.board ? ["board"] : []),
];
