"""A Polish GM plays `klo` with a shield, a fire spell, a poison of their own and three days of healing."""

from tests.support.loopback_discord import WOUNDKEEPER, Discord, User
from tests.support.tapping import Tapping

POISON = "Atak-1; przez 2 dni; co 8 godzin: WYT-6 albo L+k4 ignoruje pancerz"


async def test_a_polish_evening_without_a_sum(tmp_path):
    """The dice are real, so the figures are such that no roll can change the outcome."""
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path)
        table = Tapping(discord, "pl")
        gm = table.gm
        ola = User("Ola", "pl")
        await table.run(gm, "table setup", rules="klo", language="pl")
        panel = await table.choose(gm, await table.run(gm, "table show"), "Zmień zasadę", "Leczenie: wył.")
        await discord.submit(gm, await table.tap(gm, panel, "Zmień"), {"value": "1"})
        for rule, value in (("Rzut na atak", "k20 <= Atak"), ("Dodatkowe typy ran", "ogień")):
            await table.choose(gm, panel, "Zmień zasadę", f"{rule}: wył.")
            await discord.submit(gm, await table.tap(gm, panel, "Zmień"), {"value": value})
        await table.run(gm, "library add", kind="effect", name="Jad żmii", line=POISON)
        await table.run(ola, "sheet new", name="Kael", stats="Atak 25 Obrona 4 IN 3 WYT 6")
        await table.run(ola, "armour add", armour="Kolczuga")
        await table.run(ola, "armour add", armour="Tarcza: +3 sumuje się")
        await table.run(ola, "weapon add", weapon="Kula ognia: C+15 ogień ignoruje pancerz")
        await table.run(gm, "sheet new", name="Zbój", stats="Atak 25 Obrona 3 IN 9 WYT 5", npc=True)
        await table.run(gm, "armour add", character="Zbój", armour="Kolczuga")
        await table.run(gm, "weapon add", character="Zbój", weapon="Zatruty nóż: S+20 kłute Inflicts(Jad żmii)")

        tracker = await table.run(gm, "fight start")
        # Mail lowers S to L, and 20 - 3 - 3 - 6 leaves 8. Without the shield the wound would be medium.
        stab = await table.tap(gm, await table.tap(gm, tracker, "Działaj"), "Atakuj")
        assert "rana lekka, teraz L1" in stab.text
        assert "Jad żmii" in stab.text
        await table.run(gm, "fight next")
        await table.run(ola, "attack", target="Zbój")
        assert (await table.export())["Zbój"]["life"]["box"] == 10  # past the mail, 15 - 5 raises C to K

        report = await table.run(gm, "fight end")
        no_date = "Termin wyleczenia nieznany, póki trwa: Jad żmii"
        assert no_date in report.text
        assert no_date in (await table.tap(gm, report, "Lazaret")).text
        # WYT-6 is at most 0, so all six tests fail. Each marks a box, and each of the three days clears one.
        rest = await table.run(gm, "rest", hours=72)
        assert "Jad żmii ×6" in rest.text
        assert "Wyzdrowieje za 4 dni odpoczynku · kara zniknie za 1 dzień" in rest.text
        kael = (await table.export())["Kael"]
        assert (kael["life"]["box"], kael["effects"]) == (1 + 6 - 3, [])
        assert discord.faults == []
