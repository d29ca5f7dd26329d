import type { Convention } from "@bidbox/core";
import type { JSX } from "preact";
import { Suited } from "../../table.tsx";
import type { Editor } from "../editor.ts";
import { adding, displacesOpenings, isBuiltIn } from "../specs.ts";
import type { Item } from "./groups.ts";
import { play, without, withRival } from "./switching.ts";

interface Props extends Editor {
  readonly item: Item;
  /** The plugins that are switched on. */
  readonly ids: readonly string[];
  readonly about: (id: string) => string;
}

export const keyOf = ({ question, plugins }: Item): string => question?.replaceAll(" ", "-") ?? plugins[0]?.id ?? "";

export const Switch = ({ item, ids, about, ...editor }: Props): JSX.Element => {
  const { asked } = editor.choice;
  const { question, plugins } = item;
  const key = keyOf(item);
  const isFixed = (id: string): boolean => isBuiltIn(id) || displacesOpenings(id, ids);
  const changed = (id: string): readonly string[] => {
    if (question) return withRival(asked, id);
    return ids.includes(id) ? without(asked, [id]) : adding(ids, [id]);
  };
  const control = ({ id, name }: Convention): JSX.Element => (
    <div class="switch" key={id}>
      <label>
        <input
          type={question ? "radio" : "checkbox"}
          name={key}
          checked={ids.includes(id)}
          disabled={isFixed(id)}
          aria-describedby={`about-${key}-${id}`}
          onChange={() => play(editor, changed(id))}
        />
        <span>
          <Suited text={name} />
        </span>
      </label>
      <small class="faint" id={`about-${key}-${id}`}>
        <Suited text={isBuiltIn(id) ? "Part of this system's opening bids." : about(id)} />
      </small>
    </div>
  );
  const controls = plugins.filter(({ id }) => !isBuiltIn(id) || ids.includes(id)).map(control);
  if (!question) return <>{controls}</>;
  const played = plugins.map(({ id }) => id).filter((id) => ids.includes(id));
  return (
    <fieldset class="rivals">
      <legend>
        <Suited text={question.replace(/^./, (first) => first.toUpperCase())} />
      </legend>
      <div class="switch">
        <label>
          <input
            type="radio"
            name={key}
            checked={played.length === 0}
            disabled={played.some(isBuiltIn)}
            onChange={() => play(editor, without(asked, played))}
          />
          None of these
        </label>
      </div>
      {controls}
    </fieldset>
  );
};
