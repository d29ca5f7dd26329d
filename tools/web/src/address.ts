import type { System } from "@bidbox/router";
import * as t from "io-ts";
import { useEffect, useState } from "preact/hooks";
import { ANALYSE_FIELDS, sharedByAnalyse } from "./fields/analyse.ts";
import { PRACTISE_FIELDS } from "./fields/practise.ts";
import { rememberedSystem } from "./system/shelf/record.ts";

const DEFAULTS = {
  view: "practise",
  system: "sayc",
  on: "",
  off: "",
  options: "",
  notes: "",
  name: "",
  ...PRACTISE_FIELDS,
  ...ANALYSE_FIELDS,
};

/** All that the page shows follows from this. The open view's part is in the address, and the rest in the tab's history. */
export type Address = Readonly<typeof DEFAULTS>;
/** With "replace", the change adds no step for the Back button. */
export type Go = (changes: Partial<Address>, how?: "replace") => void;

const SYSTEM = ["system", "on", "off", "options", "notes"] as const;

const sharedByView = (address: Address): readonly string[] => {
  if (address.view === "analyse") return ["name", ...sharedByAnalyse(address)];
  return address.view === "system" ? ["name"] : Object.keys(PRACTISE_FIELDS);
};

/** What a copied address gives away. */
const sharedKeys = (address: Address): ReadonlySet<string> => new Set(["view", ...SYSTEM, ...sharedByView(address)]);

const Unshared = t.record(t.string, t.string);
const given = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

const current = (): Address => {
  const fields = given();
  const unshared: unknown = history.state;
  return {
    ...DEFAULTS,
    ...(!SYSTEM.some((key) => fields.has(key)) && rememberedSystem()),
    ...(Unshared.is(unshared) && unshared),
    ...Object.fromEntries(fields),
  };
};

const write = (address: Address, how?: "replace"): void => {
  const shared = sharedKeys(address);
  const fields = Object.entries(address).filter(([, value]) => value !== "");
  history[how === "replace" ? "replaceState" : "pushState"](
    Object.fromEntries(fields.filter(([key]) => !shared.has(key))),
    "",
    `#${new URLSearchParams(fields.filter(([key]) => shared.has(key))).toString()}`,
  );
};

/** An address that arrives with more than its view shows is trimmed, so that it is not passed on. */
const arrive = (): Address => {
  const address = current();
  const shared = sharedKeys(address);
  if ([...given().keys()].some((key) => !shared.has(key))) write(address, "replace");
  return address;
};

export const useAddress = (): readonly [Address, Go] => {
  const [address, setAddress] = useState(arrive);
  useEffect(() => {
    const follow = (): void => setAddress(arrive());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const go: Go = (changes, how) => {
    const next = { ...current(), ...changes };
    write(next, how);
    setAddress(next);
  };
  return [address, go];
};

/** The items of a list in the address. */
export const listIn = (text: string): readonly string[] => text.split(" ").filter(Boolean);

/** A system as data: changes to a preset. */
export interface Spec {
  readonly name?: string | undefined;
  readonly extends?: string | undefined;
  readonly with?: readonly string[] | undefined;
  readonly without?: readonly string[] | undefined;
  readonly options?: Readonly<Record<string, Readonly<Record<string, unknown>>>> | undefined;
  /** The key under which the browser keeps the notes laid over it. */
  readonly notes?: string | undefined;
}

/** What every view is given. `system` is built from `spec`, which is what the worker takes. */
export interface ViewProps {
  readonly system: System;
  readonly spec: Spec;
  readonly address: Address;
  readonly go: Go;
}
