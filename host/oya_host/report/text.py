"""A night as a few lines for a group chat. Chats have no columns, so nothing is lined up."""

from oya_host.report.summary import Block, Summary

MARK = " · Oya"  # ends the first line


def text_of(summary: Summary) -> bytes:
    paragraphs = [[summary.title + MARK, summary.subtitle, *summary.notes()]]
    paragraphs += [_lines(block, " ") for block in summary.standings()]
    paragraphs += [_lines(summary.highlights, ": "), _lines(summary.payments, " ")]
    return ("\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n").encode()


def _lines(block: Block, between: str) -> list[str]:
    lines = [
        f"{row.place}. " * bool(row.place) + between.join(filter(None, (row.label, row.value)))
        for row in block.rows
    ]
    return [block.title, *lines, *block.notes] if lines else block.notes
