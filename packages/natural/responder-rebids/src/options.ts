import { type OptionsOf, option, setting } from "@bidbox/core";

export const settings = {
  afterOneNotrump: setting(
    option.oneOf("sign-off", "invitational"),
    "sign-off",
    "A new lower suit at the two level after opener's 1NT rebid; if it invites, so does a jump",
  ),
  afterTwoNotrump: setting(
    option.oneOf("forcing", "invitational"),
    "forcing",
    "Three of a suit after opener's jump to 2NT",
  ),
};
export type Options = OptionsOf<typeof settings>;
