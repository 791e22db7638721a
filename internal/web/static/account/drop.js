/** Takes files and folders that are dropped anywhere on the page. @param {(name: string, read: () => Promise<File>) => void} take */
export function acceptDrops(take) {
  /** @type {(event: DragEvent, over: boolean) => boolean} */
  function claim(event, over) {
    if (!event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    document.body.classList.toggle("dragging", over);
    return true;
  }
  addEventListener("dragover", (event) => claim(event, true));
  addEventListener("dragleave", (event) => claim(event, event.relatedTarget !== null));
  addEventListener("drop", (event) => {
    if (!claim(event, false)) return;
    for (const item of event.dataTransfer?.items ?? []) {
      const entry = item.webkitGetAsEntry();
      const file = item.getAsFile();
      if (entry?.isDirectory) walk(entry);
      else if (file) take(file.name, async () => file);
    }
  });

  /** @param {FileSystemEntry} entry */
  function walk(entry) {
    const path = entry.fullPath.slice("/".length);
    if (entry.isFile) {
      take(path, () => new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject)));
      return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    // Each call gives a batch, and the last an empty one.
    const next = () => reader.readEntries((entries) => {
      entries.filter(({ name }) => !name.startsWith(".")).forEach(walk);
      if (entries.length) next();
    }, (error) => take(path, () => Promise.reject(error)));
    next();
  }
}
