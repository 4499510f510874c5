"""The plan: what each day of the half term holds, as plan.ipynb says it."""
