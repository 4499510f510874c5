// All that the activities use of the widget manager, which anywidget hands over but may take away.
// pyproject.toml caps its version. No browser test can play a move without these.
const kernelOf = (model) => model.widget_manager.kernel;
const findWidget = (model, id) => model.widget_manager.get_model(id.replace("IPY_MODEL_", ""));
const takeFromKernel = (widget, state) => widget.set_state(state);
