"""Runs `wordle`, and answers each line of input with what its window shows."""

import json
import sys
import tkinter as tk

from wordle_core.frontends.cli import main


def described(widget):
    for child in widget.winfo_children():
        yield from described(child)
    if "text" in (options := widget.keys()) and widget.winfo_viewable():
        x = widget.winfo_rootx() + widget.winfo_width() // 2
        y = widget.winfo_rooty() + widget.winfo_height() // 2
        colour = widget["bg"] if "bg" in options else None
        yield str(widget), {"text": widget["text"], "colour": colour, "centre": [x, y]}


def answering_mainloop(root):
    def answer(*_):
        root.tk.deletefilehandler(sys.stdin)
        sys.stdin.readline()
        root.update()  # keys that were sent before the question come first
        print(json.dumps(dict(described(root))), flush=True)
        root.tk.createfilehandler(sys.stdin, tk.READABLE, answer)

    root.tk.createfilehandler(sys.stdin, tk.READABLE, answer)
    tk.Misc.mainloop(root)


if __name__ == "__main__":
    tk.Tk.mainloop = answering_mainloop
    main()
