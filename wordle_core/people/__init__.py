"""How hard a word is for people: a model's predictions, and the reasons behind them."""
