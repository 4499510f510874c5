// This is all that we use of JupyterLab's widget manager, which anywidget hands over but may take away.
// pyproject.toml caps anywidget's version. Run the tests in JupyterLab whenever that cap moves.
const kernelOf = (/** @type {Model} */ model) => model.widget_manager.kernel;
const findWidget = (/** @type {Model} */ model, /** @type {string} */ id) => model.widget_manager.get_model(id.replace("IPY_MODEL_", ""));
const takeFromKernel = (/** @type {any} */ widget, /** @type {object} */ state) => widget.set_state(state);
