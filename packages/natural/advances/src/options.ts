import { type OptionsOf, option, setting } from "@bidbox/core";

export const settings = {
  cuebid: setting(
    option.oneOf("round", "game", "unused"),
    "round",
    "How long a cuebid of opener's suit forces, if it is used",
  ),
  raises: setting(
    option.oneOf("total-tricks", "constructive"),
    "total-tricks",
    "Raise from 6 points with preemptive jumps; or from 8, with a jump that invites unless the vulnerability is favourable",
  ),
};
export type Options = OptionsOf<typeof settings>;
