"""Prints the sheets of the workbook on standard input, each as a line of JSON.

It runs as a process of its own with bounded memory. Calamine lays out every sheet in full, so a
tiny file with one far cell can ask for gigabytes, and a failed allocation ends the process.
"""

import io
import json
import sys

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MOST_MEMORY = 256_000_000


def print_sheets(most_text: int) -> None:
    """Prints each sheet's name and numbered rows, hidden sheets last. Too much text fails."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    for sheet in sorted(sheets, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible):
        rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        filled = [(n, row) for n, row in enumerate(rows, 1) if any(cell != "" for cell in row)]
        line = json.dumps([sheet.name, filled], default=str)
        most_text -= len(line)
        if most_text < 0:
            raise MemoryError
        sys.stdout.write(f"{line}\n")


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    print_sheets(int(sys.argv[1]))
