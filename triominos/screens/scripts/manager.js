// All that the activities use of JupyterLab's widget manager, which anywidget hands over but may take away.
// pyproject.toml caps its version. The tests in JupyterLab need these for each move.
const kernelOf = (model) => model.widget_manager.kernel;
const findWidget = (model, id) => model.widget_manager.get_model(id.replace("IPY_MODEL_", ""));
const takeFromKernel = (widget, state) => widget.set_state(state);
