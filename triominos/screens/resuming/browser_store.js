const PONG_MS = 6000;
const FORWARD = ["PageDown", "ArrowRight", "ArrowDown"];
const NO_SERVER = "Check the Wi-Fi, and that Triominos is still running. If you start it again, this page will notice.";
const NO_HUB =
  "Check the Wi-Fi. A Binder server that has ended is gone for good: launch a new one. On a school's hub, sign in again.";
const TO_OPEN = " A saved game opens in Play, under Grown-ups.";
const NO_LAB = "Choose Kernel ▸ Restart Kernel and Run All Cells.";

function fromAddress(name) {
  return [...new URLSearchParams(location.search)].find(([key]) => key.toLowerCase() === name)?.[1];
}

function pageLanguage() {
  const asked = fromAddress("lang") ?? attempt(() => localStorage.getItem("triominos-language"));
  return asked?.trim().slice(0, 2).toLowerCase();
}

// The parts of a lesson resume together, and start again together.
function group(python, name) {
  const groups = (python.triominosGroups ??= {});
  return (groups[name.split("/")[0]] ??= { members: new Set(), welcoming: false, newest: 0 });
}

export default {
  render({ model, el }) {
    // Our own pages have a host, which watches the connection. In JupyterLab, the kernel is watched.
    const host = window.triominosHost;
    const served = !!host;
    const python = host ?? kernelOf(model);
    const name = model.get("name");
    const code = model.get("takes_code") ? fromAddress("code") : undefined;
    const place = code === undefined ? name : `${name}?${code.toUpperCase().replace(/\W/g, "").slice(0, 20)}`;
    // Only a class's page has this.
    const tablet = window.triominosTablet;
    let owner, store, saved, numbers;
    let greetings = 0;
    const [watch, others] = [host ?? watcher(python), group(python, name)];
    const listening = new AbortController();
    // `settled` is the work as it was handed over: any other is a child's doing.
    // `remark` is a note that lasts until the next tap. The note for `unkept` lasts until a write succeeds.
    let settled, begun, safe, unkept, lost, remark, doubting, awaitingPong, shown;

    function greet() {
      const another = !!store;
      owner = tablet?.ownerOf(name) ?? "";
      store = shelf(place, model.get("tab_only"), owner);
      [saved, settled, numbers, greetings] = [store.read(), undefined, undefined, greetings + 1];
      // The storage may be full or blocked, and a page that only lost its Python still has the work.
      if (host?.carryingOn) saved = host.latestWork.get(place + owner) ?? saved;
      if (another) Object.assign(others, { welcoming: false, newest: 0, free: undefined });
      model.send({ say: "hello", work: saved?.work, code, language: pageLanguage(), watched: !!tablet, another_child: another });
      el.dataset.greeted = "";
      if (!another && el.offsetParent) dispatchEvent(new Event("triominos-awaited"));
    }

    // Python builds a part when it is greeted. So a hidden part with no work waits until it is shown.
    function greetIfNeeded() {
      if (store) return;
      const whose = tablet?.ownerOf(name) ?? "";
      const hasWork = () => shelf(place, model.get("tab_only"), whose).read() || (host.carryingOn && host.latestWork.has(place + whose));
      if (!served || el.offsetParent || hasWork()) greet();
    }

    function followTheClass() {
      if (!store) return greetIfNeeded();
      if (tablet.ownerOf(name) !== owner) return greet();
      const set = tablet.numbersOf(owner);
      if (settled !== undefined && set && set !== numbers) model.send({ say: "numbers", numbers: (numbers = set) });
    }

    const tell = (report) => tablet?.hear({ name, owner, id: store.id, report });

    function notice() {
      const words = model.get("sentences");
      const health = watch.health === "fine" && lost ? "asleep" : watch.health;
      const waking = choice(words.wake, "sun", () => ((window.triominosWoken = name), wake(el)), "tri-first");
      if (health === "asleep") {
        const sentence = safe === false ? words.asleep_unsaved : words.asleep;
        return served || window.jupyterapp ? cover("moon", sentence, [waking]) : cover("moon", sentence, [], NO_LAB);
      }
      if (health !== "fine") {
        const game = attempt(() => JSON.parse(model.get("work")).shared.find((each) => each.moves));
        const buttons = game ? [choice(words.save_game, "download", () => saveGame({ ...game, settings: model.get("game_settings") }))] : [];
        if (health === "ended") buttons.push(waking);
        const advice = location.pathname.includes("/user/") ? NO_HUB : NO_SERVER;
        return cover("plug", `${words.no_server}\n${words.ask}`, buttons, advice + (game ? TO_OPEN : ""));
      }
      if (others.welcoming && doubting) {
        // The buttons swap places here, so a double tap cannot confirm the reset.
        return cover("eraser", words.clear, [
          choice(words.start_again, "user-friends", () => answer(true)),
          choice(words.keep, "play", () => answer(false), "tri-first"),
        ]);
      }
      if (others.welcoming) {
        return cover("bookmark", words.welcome, [
          choice(words.go_on, "play", () => answer(false), "tri-first"),
          choice(words.start_again, "user-friends", () => ((doubting = true), show())),
        ]);
      }
      if (unkept) return note(words.blocked);
      return remark && note(words[remark]);
    }

    function takeFocus() {
      if (served || el.parentElement?.contains(document.activeElement)) {
        (el.querySelector(".tri-first") ?? el.querySelector("button") ?? el.querySelector(".tri-cover"))?.focus({ preventScroll: true });
      }
    }

    function show() {
      const now = [settled === undefined, watch.health, lost, others.welcoming, doubting, remark, unkept, model.get("sentences").wake].join();
      if (now === shown) return;
      shown = now;
      const had = el.contains(document.activeElement);
      el.replaceChildren(notice() || "");
      const screen = el.parentElement?.querySelector(".tri");
      const said = el.querySelector(".tri-cover p")?.textContent ?? "";
      if (screen && said !== (screen.dataset.notice ?? "")) {
        Object.assign(screen, { inert: !!said }).dataset.notice = said;
        screen.dispatchEvent(new Event("triominos-notice", { bubbles: true }));
      }
      if (screen?.inert) return takeFocus();
      if (had && screen) Object.assign(screen, { tabIndex: -1 }).focus({ preventScroll: true });
    }

    function answer(again) {
      others.welcoming = false;
      for (const each of others.members) each(again);
      if (again && name.includes("/") && document.body.dataset.part) location.hash = "#Start";
    }

    function answered(again) {
      if (again && store) {
        settled = undefined;
        store.renew();
        model.send({ say: "again" });
      }
      show();
    }

    function keep(work, shared) {
      const kept = store.write(work, begun, shared);
      host?.latestWork.set(place + owner, { work, begun, at: Date.now() });
      safe = kept.safe;
      unkept = begun && !kept.lasting;
      if (kept.madeRoom) remark = "made_room";
    }

    function hear({ say, work, report }) {
      awaitingPong = clearTimeout(awaitingPong);
      if (say === "pong") {
        // The message with the newest work is applied a moment after it arrives.
        return setTimeout(() => ((lost = work !== model.get("work") && !tappedSince), show()), 200);
      }
      // The tablet has changed hands again since this was asked for.
      if (say !== "again" && (greetings = Math.max(greetings - 1, 0))) return;
      if (window.triominosWoken === name) {
        // Running all of JupyterLab's cells scrolls past this one.
        delete window.triominosWoken;
        el.scrollIntoView({ block: "center" });
      }
      [settled, lost] = [work, false];
      begun = ["resumed", "live"].includes(say) && saved?.begun === true;
      if (say === "damaged") remark = "damaged";
      if (say === "resumed" && begun && !host?.carryingOn) welcome();
      // After Start again, the next tab is to find the adult's choices, and not the old work.
      keep(work, begun || say === "again");
      tell(report);
      if (tablet) followTheClass();
      show();
    }

    function welcome() {
      // With a badge, today's work is sure to be this child's.
      others.welcoming ||= !owner || new Date(saved.at).toDateString() !== new Date().toDateString();
      // A lesson that is opened anew goes to the part that was used last.
      others.free ??= !location.hash;
      if (served && others.free && name.includes("/") && saved.at > others.newest && saved.part) {
        others.newest = saved.at;
        location.replace(String(saved.part).replace(/^#?/, "#"));
      }
      for (const each of others.members) each(false);
    }

    const awaitAnswer = () => (awaitingPong = setTimeout(() => ((lost = true), show()), PONG_MS));
    let tappedSince = false;
    function watched(news) {
      if (news === "doubt" && settled !== undefined && !awaitingPong) {
        tappedSince = false;
        model.send({ say: "ping" });
        awaitAnswer();
      }
      show();
    }

    el.classList.add("tri-keeper");
    el.dataset.name = name;
    model.on("change:report", () => settled !== undefined && tell(model.get("report")));
    model.on("msg:custom", hear);
    model.on("change:sentences", show);
    model.on("change:work", () => {
      tappedSince = true;
      if (settled === undefined || (!begun && model.get("work") === settled)) return;
      [begun, remark] = [true, undefined];
      keep(model.get("work"), true);
      show();
    });
    const { signal } = listening;
    addEventListener("triominos-language", ({ detail }) => model.send({ say: "language", language: detail }), { signal });
    addEventListener("triominos-class", followTheClass, { signal });
    addEventListener("triominos-part", greetIfNeeded, { signal });
    // What an adult chooses in one part holds for the others, which must then keep it too.
    addEventListener("click", ({ target }) => !store && target.closest?.(".tri-adults") && greet(), { capture: true, signal });
    // A teacher with a clicker is far from the screen.
    const clicked = (event) => {
      const green = el.querySelector(".tri-first");
      const meant = served || el.parentElement?.contains(event.target);
      if (!FORWARD.includes(event.key) || !green?.offsetParent || !meant || event.repeat) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      green.click();
    };
    addEventListener("keydown", clicked, { capture: true, signal });
    const seen = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && takeFocus());
    seen.observe(el);
    watch.listeners.add(watched);
    others.members.add(answered);
    greetIfNeeded();
    // A host has its own watch on loading.
    if (!served) awaitAnswer();
    return () => {
      listening.abort();
      seen.disconnect();
      watch.listeners.delete(watched);
      others.members.delete(answered);
      // A page that carries on must still ask "Go on?" if nobody has answered.
      if (!others.members.size && !host?.carryingOn) delete python.triominosGroups[name.split("/")[0]];
    };
  },
};
