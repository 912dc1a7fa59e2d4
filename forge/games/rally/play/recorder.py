"""The rules report each event here, where it is dropped, counted or logged."""

from forge.engine.compiling import inlined
from forge.engine.recording import Mode
from forge.engine.tables import row
from forge.games.rally.play.state import COUNTED, NONE, Driver, Event, Race


@inlined
def report(race: Race, driver: Driver, event: Event, dot: int, amount: int) -> None:
    recorder = race.recorder
    if recorder.mode == Mode.OFF:
        return
    if recorder.mode == Mode.LOG:
        # A log that is too short still counts its entries, which tells how long it must be.
        if recorder.logged < recorder.log.length:
            entry = row(recorder.log, recorder.logged)
            entry.event, entry.seat, entry.dot, entry.amount = event.value, driver.seat, dot, amount
        recorder.logged += 1
    elif event.value < COUNTED:
        row(recorder.heat, row(race.stage.marks, dot).heat).events[event.value] += recorder.weight


@inlined
def report_steps(race: Race, driver: Driver, steps: int) -> None:
    """The next steps of the driver's way."""
    recorder = race.recorder
    if recorder.mode == Mode.OFF or (recorder.mode == Mode.COUNT and driver.way.address != driver.detour.address):
        return
    for index in range(driver.at + 1, driver.at + steps + 1):
        step = row(driver.way, index)
        if step.road == NONE:
            report(race, driver, Event.STEP, step.dot, 0)
        else:
            report(race, driver, Event.DETOUR, step.dot, 0)
            if recorder.mode == Mode.COUNT:
                row(recorder.roads, race.stage.first_road + step.road).detour_steps += recorder.weight
