"""A night as a few lines for a group chat. Chats have no columns, so nothing is lined up."""

from oya_host.report.summary import Block, Summary

MARK = " · Oya"  # ends the first line


def text_of(summary: Summary) -> bytes:
    paragraphs = [[summary.title + MARK, summary.subtitle, *summary.notes()]]
    paragraphs += [_lines(block, " ") for block in summary.standings()]
    paragraphs += [_lines(summary.highlights, ": "), _lines(summary.payments, " ")]
    return ("\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n").encode()


def _lines(block: Block, between: str) -> list[str]:
    lines = []
    for row in block.rows:
        line = between.join(filter(None, (row.label, row.value)))
        lines.append(f"{row.place}. {line}" if row.place else line)
    return [block.title, *lines, *block.notes] if lines else block.notes
