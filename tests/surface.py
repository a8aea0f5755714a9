"""Lists what programs may rely on, a fact to a line: names, arguments, flags, keys and routes.

Run at the root of a release's checkout, it prints that release's file for tests/fixtures/surface:
the facts that its user docs show. Those include all that `--help` and `/openapi.json` list.
"""

import inspect
import io
import json
import re
import sys
import tempfile
from contextlib import redirect_stdout, suppress
from pathlib import Path

import typer

import wordle_core
from wordle_core.frontends import cli
from wordle_core.frontends.api.routes import create_app

WORDS = ["batch", "catch", "hatch", "latch", "match", "climb"]
RUNS = {
    "score": "score crane trace",
    "simulate": "simulate --strategy entropy --answers {words}",
    "simulate optimal": "simulate --strategy optimal --answers {words}",
    "solve": "solve batch:-GGGG --answers {words}",
    "solve hard": "solve batch:-GGGG --answers {words} --hard",
    "solve contradiction": "solve batch:-GGGG catch:-GGG- --answers {words}",
    "review": "review match climb match --answers {words}",
    "difficulty": "difficulty crane",
    "import": "import {chat} --dry-run",
    "sweep": "sweep --answers {words} --threads 1",
    "stats": "stats",
    "export": "export {folder}/games.csv",
    "code": "code",
}


def key_paths(value, path):
    """Yield the path of every key in a JSON value. A key that is a word or a number is `*`."""
    if isinstance(value, dict):
        for key, inner in value.items():
            name = "*" if key in (*WORDS, "crane") or str(key).isdecimal() else key
            yield f"{path}.{name}"
            yield from key_paths(inner, f"{path}.{name}")
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from key_paths(inner, f"{path}[]")


def field_paths(schema, path, api):
    """Yield the path of every field in an OpenAPI schema, whatever its classes are called."""
    if "$ref" in schema:
        schema = api["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    for name, inner in schema.get("properties", {}).items():
        yield f"{path}.{name}"
        yield from field_paths(inner, f"{path}.{name}", api)
    for choice in schema.get("anyOf", ()):
        yield from field_paths(choice, path, api)
    if "items" in schema:
        yield from field_paths(schema["items"], f"{path}[]", api)


def http_facts():
    api = create_app().openapi()
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            yield f"http {method} {path}"
            bodies = {
                "body": route.get("requestBody"),
                "reply": route["responses"]["200"],
                "error": route["responses"]["4XX"],
            }
            for part, body in bodies.items():
                if body:
                    schema = body["content"]["application/json"]["schema"]
                    yield from field_paths(schema, f"http {method} {path} {part}", api)


def documented(facts, root):
    """Keep the facts whose last name, such as `cost` in `review.turns[].cost`, the docs show."""
    pages = [root / "README.md", *root.glob("docs/*.md")]
    texts = [page.read_text("utf-8") for page in pages if page.name != "architecture.md"]
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", "\n".join(texts), re.DOTALL))
    shown = set(re.findall(r"\w+", code))
    return {fact for fact in facts if re.findall(r"\w+", fact)[-1] in shown}


def declared():
    """Yield the facts that can be read without running anything."""
    for name in wordle_core.__all__:
        yield f"python {name}"
        if inspect.isfunction(function := getattr(wordle_core, name)):
            for place, one in enumerate(inspect.signature(function).parameters.values()):
                default = "required" if one.default is one.empty else repr(one.default)
                where = "keyword" if one.kind is one.KEYWORD_ONLY else place
                yield f"python {name}({one.name}) {where} {default}"
    for name, command in typer.main.get_command(cli.command_line()).commands.items():
        yield f"command {name}"
        for place, one in enumerate(command.params):
            flags = [flag for flag in one.opts + one.secondary_opts if flag.startswith("-")]
            yield from (f"command {name} {flag}" for flag in flags or [f"argument {place}"])
    yield from http_facts()
    root = Path(wordle_core.__file__).parents[1]
    yield from (f"page {script.stem}" for script in root.glob("pages/[a-z]*.py"))


def returned(folder):
    """Yield the fields of each function's result, and the keys of each command's JSON."""
    words = wordle_core.word_list(WORDS)
    yield from (f"result play.{name}" for name in dir(wordle_core.play()) if name[0] != "_")
    fields = [name for name in ("answers", "guesses") if hasattr(words, name)]
    yield from (f"result word_list.{name}" for name in fields)
    for name, frame in {
        "suggest": wordle_core.suggest(["batch:-GGGG"], words=words),
        "simulate": wordle_core.simulate("entropy", words=words),
        "review": wordle_core.review("match", "climb match", words=words),
    }.items():
        yield f"result {name} by {frame.index.name}"
        yield from (f"result {name}[{column}]" for column in frame)
        yield from key_paths(frame.attrs, f"result {name}.attrs")
    files = {"folder": folder, "words": folder / "words.txt", "chat": folder / "chat.txt"}
    files["words"].write_text("\n".join(WORDS))
    files["chat"].write_text(
        "1/2/24, 09:00 - Ada: Wordle 927 1/6\n\n🟩🟩🟩🟩🟩\n", encoding="utf-8"
    )
    for name, line in RUNS.items():
        sys.argv = ["wordle", *line.format(**files).split(), "--json"]
        with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
            cli.main()
        yield from key_paths(json.loads(printed.getvalue() or "{}"), f"json {name}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        results = documented(returned(Path(scratch)), Path.cwd())
    print(*sorted({*declared(), *results}), sep="\n")
