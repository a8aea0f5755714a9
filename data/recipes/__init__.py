"""How each language gets its words. build_lists.py runs these; the app never imports them."""
