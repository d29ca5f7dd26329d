// Files that are picked or dropped, with their paths if they came in a folder.
import { useEffect, useState } from "preact/hooks";

export interface Arrival {
  readonly path: string;
  readonly file: File;
}

export const picked = (files: FileList | null): readonly Arrival[] =>
  [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** A folder is read in batches, until an empty one. */
const childrenOf = async (reader: FileSystemDirectoryReader): Promise<readonly FileSystemEntry[]> => {
  const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
  return batch.length === 0 ? [] : [...batch, ...(await childrenOf(reader))];
};

const within = async (entry: FileSystemEntry): Promise<readonly Arrival[]> => {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const children = await childrenOf((entry as FileSystemDirectoryEntry).createReader());
  return (await Promise.all(children.filter(({ name }) => !name.startsWith(".")).map(within))).flat();
};

const dropped = async ({ items }: DataTransfer): Promise<readonly Arrival[]> => {
  const each = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? within(entry) : file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(each)).flat();
};

/** Takes a drop anywhere on the page, since the browser would leave the page for one that missed. Says if one hovers. */
export const useDrop = (take: (arrivals: Promise<readonly Arrival[]>) => void): boolean => {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const over = new AbortController();
    const heed = (event: DragEvent): void => {
      const { dataTransfer, type } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(type === "dragover");
      if (type === "drop") take(dropped(dataTransfer));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, heed, over);
    return () => over.abort();
  }, [take]);
  return isOver;
};
