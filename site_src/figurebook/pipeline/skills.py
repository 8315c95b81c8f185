"""What a worker must load before it can do a task."""

from msgspec import Struct


class Skill(Struct, frozen=True):
    name: str
    start_up: int  # loading it takes about as long as this many of its tasks


READING = Skill("reading", start_up=18)
DRAWING = Skill("drawing", start_up=50)

# A worker that has both draws first, or charts would pile up and a second renderer be loaded.
SKILLS = (DRAWING, READING)
