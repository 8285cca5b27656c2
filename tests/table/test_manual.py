"""docs/developers/table.md is true."""

import re
from typing import get_args

from oya_table.data import QuestionKind, Reason
from support.paths import ROOT
from support.random_choices import EXPLAINED

PAGE = (ROOT / "docs/developers/table.md").read_text("utf-8")


def test_the_example_prints_what_the_page_says(capsys):
    program, output = re.findall(r"```\w+\n(.*?)```", PAGE, re.DOTALL)
    exec(program, {})
    assert capsys.readouterr().out == output


def test_it_names_every_kind_of_question_every_wait_and_every_refusal_of_an_answer():
    words = {*get_args(QuestionKind), *get_args(Reason)}.union(*EXPLAINED.values())
    assert {word for word in words if f"`{word}`" not in PAGE} == set()
