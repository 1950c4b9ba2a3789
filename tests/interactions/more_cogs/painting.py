"""A feature of one file, with a menu."""

from bot.interactions.cog import Cog
from bot.interactions.router import handles, picked
from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Button, Card, Menu, Reply

COLOURS = {"r": "Red", "g": "Green", "b": "Blue"}


class Paint(Action, frozen=True, tag="paint"):
    coats: int
    glossy: bool = False


class Painting(Cog):
    @handles(Paint)
    async def on_paint(self, interaction, action):
        chosen = tuple(picked(interaction)) if action.coats else ()

        async def produce(responder):
            rows = [
                Menu("Colour", Paint(1, action.coats + 1), COLOURS, chosen, most=5),
                Menu("Brush", Paint(1, 99), {}),
                [Button("Varnish", Paint(1, 0, glossy=True), disabled=True)],
            ]
            return Reply([Card(f"{action.coats}: {' '.join(chosen)}")], rows, private=True)

        await self.dispatcher.answer(interaction, produce, in_place=True)


async def setup(client):
    await client.add_cog(Painting(client.dispatcher))
