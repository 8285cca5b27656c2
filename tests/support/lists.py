"""Reading the device's paged lists, and finding a way through them by their words."""


def _pages(table):
    """The list is left on the page that it began on."""
    first = table.text
    while True:
        yield table.text
        if table.app.text("ui.more")[1:] in first.splitlines()[-1]:
            table.tap("B")
        if table.text == first:
            return


def pages(table):
    return "\n".join(_pages(table))


def _rows(table):
    """Of every page, without titles and key rows."""
    return [row for page in _pages(table) for row in page.splitlines()[1:-1]]


def every_page(table):
    return "\n".join(_rows(table))


def lines(table):
    """The rows, with single spaces."""
    return [" ".join(row.split()) for row in _rows(table)]


def label_of(table, key):
    return table.app.text(key).split("\t")[0]


def menu(table, *labels):
    """From the home screen or a turn screen, pick these lines. The first may be under More."""
    if table.app.table.sitting.live and not table.night.ended:
        table.tap("D")
    while labels[0] not in every_page(table):
        table.pick(label_of(table, "menu.more"))
    for label in labels:
        table.pick(label)


def stacks(table):
    return dict(zip(table.night.names, table.night.ledger.chips, strict=True))
