import { InvalidArgumentError, Option } from "commander";

const addAlert = (text: string, earlier: readonly unknown[] | undefined): readonly unknown[] => {
  try {
    return [...(earlier ?? []), JSON.parse(text)];
  } catch {
    throw new InvalidArgumentError('Write it as JSON, such as {"turn":0,"hcp":[6,10],"artificial":true}.');
  }
};

export const alertOption = (): Option =>
  new Option(
    "--alert <json>",
    'the meaning of one call, as the table was told, such as {"turn":0,"hcp":[6,10],"lengths":{"H":[6,6]}}. Turns count from 0; the other fields are artificial, forcing and says; repeatable',
  ).argParser(addAlert);
