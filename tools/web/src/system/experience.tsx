import { convention as experience } from "@bidbox/experience";
import type { JSX } from "preact";
import type { Spec } from "../address.ts";
import type { Systems } from "./shelf/use-shelf.ts";
import { idsIn, playing } from "./specs.ts";

export const Experience = ({ asked, choose }: { asked: Spec; choose: Systems["choose"] }): JSX.Element => {
  const ids = idsIn(asked);
  const isOn = ids.includes(experience.id);
  const toggle = (): void =>
    isOn
      ? choose(
          "Left close calls to the book",
          playing(
            asked,
            ids.filter((id) => id !== experience.id),
          ),
        )
      : choose("Left close calls to experience", playing(asked, [...ids, experience.id]));
  return (
    <div class="switch">
      <label>
        <input type="checkbox" checked={isOn} aria-describedby="about-experience" onChange={toggle} />
        Use experience on close calls
      </label>
      <small class="faint" id="about-experience">
        When a hand fits two calls, such as inviting and bidding game, the robots make the one that has scored better on
        such hands. Your agreements stay as they are. Switch it off to bid strictly by the book.
      </small>
    </div>
  );
};
