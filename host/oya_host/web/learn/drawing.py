"""Draws a place in Learn."""

import secrets
from collections.abc import Mapping
from typing import Any

from oya_device.screens.tools.help import flow_text, guide_to, tips_of
from oya_device.screens.tools.lesson import pages_of
from oya_engine.games import spec_of
from oya_host.web.pages.wording import macros, words_in
from oya_host.web.requests import Malformed

from .drills import DRILLS, QUESTIONS, drill_scene
from .place import Place
from .reading import games_to_read_of, sections_of
from .worked import HANDS, worked_scene

_SEEDS = 10**9


def learn_html(place: Place, public: Mapping[str, Any], language: str) -> str:
    """`public` is the public's view of the night, which is empty if there is none."""
    words, draw = words_in(language), macros(language, "learn.html")
    games = games_to_read_of(public.get("game"))
    if not place.game:
        return str(draw.games(games, public.get("game")))
    if place.game not in games:
        raise Malformed
    if place.part:
        return _step(place, language)
    game, is_tonights = place.game, place.game == public.get("game")
    settings = public["settings"] if is_tonights else spec_of(game).defaults()
    parts = ["hand"] if game in HANDS else []
    return str(
        draw.game(
            place._replace(seed=secrets.randbelow(_SEEDS)),
            pages_of(words, game),
            parts + list(DRILLS.get(game, ())),
            words.find("help." + guide_to(words, game)[0]),
            sections_of(game, settings, words),
            flow_text(words, game, settings).splitlines(),
            tips_of(words, game).splitlines(),
            is_tonights,
        )
    )


def _step(place: Place, language: str) -> str:
    words, draw = words_in(language), macros(language, "learn.html")
    if place.part == "hand" and place.step < len(HANDS.get(place.game, ())):
        scene, steps = worked_scene(place.game, place.step, words), len(HANDS[place.game])
    elif place.part in DRILLS.get(place.game, ()) and place.step < QUESTIONS:
        scene = drill_scene(place.game, place.part, place.seed, place.step, words)
        steps = QUESTIONS
    else:
        raise Malformed
    is_right = None
    if place.answer is not None:
        if not (scene.question and scene.question.is_answer(place.answer)):
            raise Malformed
        is_right = scene.question.is_right(place.answer)
    if is_right:
        place = place._replace(score=place.score + 1)
    return str(draw.step(place, steps, scene, is_right, secrets.randbelow(_SEEDS)))
