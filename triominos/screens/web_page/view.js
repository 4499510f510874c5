// Keeps a page's widget models in step with Python's, by ipywidgets' messages, and draws them.
// controls.js has the kinds that it can draw. hosting/server/page.py is the other end.

/**
 * @typedef {{type: string, id: string, data: any, buffers?: string[]}} WidgetMessage
 * @typedef {{id: string, data: object, buffers?: string[]}} Said
 * @typedef {(...given: any[]) => void} Listener
 */

/** One widget's state. It offers what anywidget's front-end modules expect of a model. */
class WidgetModel {
  /**
   * @param {string} id
   * @param {Record<string, any>} state
   * @param {(said: Said) => void} tellPython
   */
  constructor(id, state, tellPython) {
    this.id = id;
    this.state = state;
    this.tellPython = tellPython;
    /** @type {Set<{event: string, listener: Listener}>} */
    this.listeners = new Set();
    // This counts how many of the browser's own changes Python has yet to echo.
    this.unechoed = 0;
  }

  /** @param {string} name */
  get(name) {
    return this.state[name];
  }

  /** @param {string} event @param {Listener} listener @param {AbortSignal} signal */
  listen(event, listener, signal) {
    const entry = { event, listener };
    this.listeners.add(entry);
    signal.addEventListener("abort", () => this.listeners.delete(entry));
  }

  /** @param {string} event @param {Listener} listener */
  off(event, listener) {
    for (const each of this.listeners) {
      if (each.event === event && each.listener === listener) this.listeners.delete(each);
    }
  }

  /** @param {string} event @param {any[]} given */
  trigger(event, ...given) {
    for (const each of [...this.listeners]) {
      if (each.event !== event) continue;
      try {
        each.listener(...given);
      } catch (error) {
        // One widget's fault must not stop the rest of the screen from changing.
        reportError(error);
      }
    }
  }

  /** A choice made on the screen. @param {string} name @param {unknown} value */
  choose(name, value) {
    if (this.state[name] === value) return;
    this.state[name] = value;
    this.unechoed += 1;
    this.trigger(`change:${name}`);
    this.tellPython({ id: this.id, data: { method: "update", state: { [name]: value } } });
  }

  /** @param {unknown} content @param {ArrayBuffer[]} buffers */
  send(content, buffers = []) {
    this.tellPython({ id: this.id, data: { method: "custom", content }, buffers: buffers.map(toBase64) });
  }
}

/** @param {ArrayBuffer} buffer */
function toBase64(buffer) {
  const bytes = new Uint8Array(buffer);
  let letters = "";
  // A call takes only so many arguments.
  for (let at = 0; at < bytes.length; at += 8192) letters += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(letters);
}

/** @param {string} text */
function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at += 1) bytes[at] = letters.charCodeAt(at);
  return new DataView(bytes.buffer);
}

class WidgetView {
  /** @param {(said: Said) => void} tellPython */
  constructor(tellPython) {
    this.tellPython = tellPython;
    /** @type {Map<string, WidgetModel>} */
    this.models = new Map();
    /** @type {WidgetModel[]} */
    this.roots = [];
    this.drawing = new AbortController();
    /** The states that changed models had before. @type {Map<WidgetModel, Record<string, any>>} */
    this.before = new Map();
  }

  /** @param {string} reference An id, or the form in which a trait holds one. */
  find(reference) {
    return this.models.get(reference.replace("IPY_MODEL_", ""));
  }

  /** Changes wait for `showChanges`, so that no half-changed screen is drawn. @param {WidgetMessage} message */
  hear({ type, id, data, buffers = [] }) {
    const model = this.models.get(id);
    if (type === "comm_open") {
      this.models.set(id, new WidgetModel(id, data.state, this.tellPython));
    } else if (type === "comm_close") {
      this.models.delete(id);
    } else if (model && data.method === "custom") {
      this.showChanges();
      model.trigger("msg:custom", data.content, buffers.map(fromBase64));
    } else if (model) {
      if (data.method === "echo_update") {
        model.unechoed -= 1;
        // An echo of an earlier choice would undo a later one.
        if (model.unechoed > 0) return;
      }
      if (!this.before.has(model)) this.before.set(model, { ...model.state });
      Object.assign(model.state, data.state);
    }
  }

  showChanges() {
    const changed = this.before;
    this.before = new Map();
    for (const [model, before] of changed) {
      for (const [name, value] of Object.entries(model.state)) {
        if (!isSameValue(value, before[name])) model.trigger(`change:${name}`);
      }
    }
  }

  /** Settles once every widget in it has started. @param {WidgetModel} model @param {Element} place */
  async show(model, place) {
    this.roots.push(model);
    if (!this.treeOf(model).every(canDraw)) {
      place.replaceChildren(otherWidget());
      return;
    }
    /** @type {Promise<unknown>[]} */
    const starting = [];
    place.replaceChildren(drawWidget({ model, view: this, signal: this.drawing.signal, starting }));
    await Promise.all(starting);
  }

  clear() {
    this.drawing.abort();
    this.drawing = new AbortController();
    this.models.clear();
    this.before.clear();
    this.roots = [];
  }

  /** @param {WidgetModel} model @returns {WidgetModel[]} */
  childrenOf(model) {
    return (model.get("children") ?? []).flatMap((/** @type {string} */ each) => this.find(each) ?? []);
  }

  /** @param {WidgetModel} model @returns {WidgetModel[]} */
  treeOf(model) {
    return [model, ...this.childrenOf(model).flatMap((child) => this.treeOf(child))];
  }

  /**
   * Names each widget by its activity and its looks. Ids differ when a notebook is opened again,
   * and these names do not.
   * @returns {Map<string, string>} The names, by id.
   */
  lastingNames() {
    const names = new Map();
    const counts = new Map();
    this.roots.forEach((root, activity) => {
      for (const model of this.treeOf(root)) {
        const layout = this.find(model.get("layout"));
        const looks = ["_view_name", "_anywidget_id", "description", "tooltip", "_dom_classes"].map((name) => model.get(name));
        const name = JSON.stringify([activity, looks, layout?.get("left"), layout?.get("top")]);
        counts.set(name, (counts.get(name) ?? 0) + 1);
        names.set(model.id, `${name} ${counts.get(name)}`);
      }
    });
    return names;
  }
}

/** @param {unknown} one @param {unknown} other */
function isSameValue(one, other) {
  return one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));
}
