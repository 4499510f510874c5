// The list of languages on an adult's page. The menu has the same list, with no widget.
export default {
  /** @param {Rendering} rendering */
  render({ model, el }) {
    el.append(languageChooser(model.get("names"), model.get("code")));
  },
};
