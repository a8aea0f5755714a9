"""The fit of the model of players, and the parameters that it wrote."""
