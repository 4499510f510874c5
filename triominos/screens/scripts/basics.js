// The page and every widget begin with this file.

// The storage's key for the chosen language, and the name of the event that tells of a new choice.
const LANGUAGE_KEY = "triominos-language";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties] @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} name */
function icon(name) {
  return make("i", { className: `fa fa-${name}`, ariaHidden: "true" });
}

/** @param {ParentNode} root @param {string} selector */
function findAll(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/** The element that an event came from, or the one around it, that matches. @param {{target: EventTarget | null}} event @param {string} selector */
function eventIn({ target }, selector) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(selector)) : null;
}

/** Gives nothing if the action throws. Where storage is blocked, even naming it throws. @template T @param {() => T} action */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** A value from the page's address, whose name may have been typed in capitals. @param {string} name */
function fromAddress(name) {
  for (const [key, value] of new URLSearchParams(location.search)) {
    if (key.toLowerCase() === name) return value;
  }
}

/** The language that the address names, or else the one that was chosen last. It may be any text. */
function askedLanguage() {
  const asked = fromAddress("lang") || attempt(() => localStorage.getItem(LANGUAGE_KEY));
  return asked?.trim().toLowerCase();
}

/** Marks a sentence for .ci/translate.py to put in the catalogues. @param {string} sentence */
function translatable(sentence) {
  return sentence;
}

/** A hub, and so Binder, wants its cookie repeated even on a request that only reads. @returns {Record<string, string>} */
function xsrfHeaders() {
  const cookie = document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];
  return cookie ? { "X-XSRFToken": cookie } : {};
}
