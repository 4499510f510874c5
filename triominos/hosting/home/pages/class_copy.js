// The page's own copy of the class, which can be downloaded even after the server has gone.
// teacher/record/class_file.py sends what has changed.

/** @typedef {{afresh: boolean, file: {class: string, runs: {id: string}[]}}} CopyNews */

function holdACopy() {
  /** @type {CopyNews["file"] | undefined} */
  let head;
  const runs = new Map();

  return {
    isHeld: () => !!head,

    /** @param {CopyNews} news */
    hear({ afresh, file }) {
      if (afresh) runs.clear();
      for (const run of file.runs) runs.set(run.id, run);
      head = file;
    },

    download() {
      if (!head) return;
      const text = JSON.stringify({ ...head, runs: [...runs.values()] });
      // Swedish writes a date as 2026-09-07, which sorts well in a folder.
      const name = `${head.class} ${new Date().toLocaleDateString("sv")}.class.json`;
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
    },
  };
}
