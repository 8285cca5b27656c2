"""The rest of the keypad's menu as forms: its tools, the records that it keeps, and its settings.

None of these is a choice of the table's. The browser sends a tool's fields after each change, and
is sent the tool drawn afresh. Each module gives what the macro of that name in tools.html draws.
"""
