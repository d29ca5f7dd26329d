import { formatCardHtml } from "@bidbox/coach";
import type { System } from "@bidbox/router";

export const download = (name: string, text: string): void =>
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([text], { type: "application/octet-stream" })),
    download: name,
  }).click();

export const printCard = (system: System): void => {
  document.querySelector(".printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "printed",
    title: "The card to print",
    srcdoc: formatCardHtml(system),
    onload: () => frame.contentWindow?.print(),
  });
  document.body.append(frame);
};
