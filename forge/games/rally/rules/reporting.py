"""The rules tell the recorder of each event here."""

from forge.engine.compiling import inlined
from forge.engine.recording import Mode, count, log
from forge.engine.tables import row
from forge.games.rally.rules.state import COUNTED, NONE, Driver, Event, State


@inlined
def report(state: State, driver: Driver, event: Event, dot: int, amount: int) -> None:
    if state.recorder.mode == Mode.LOG:
        log(state.recorder, event.value, driver.seat, dot, amount)
    elif event.value < COUNTED and state.recorder.mode == Mode.COUNT:
        count(state.recorder, row(state.stage.marks, dot).heat + event.value, 1)


@inlined
def report_steps(state: State, driver: Driver, steps: int) -> None:
    """The next steps of the driver's way."""
    mode = state.recorder.mode
    if mode == Mode.OFF or (mode == Mode.COUNT and driver.way.address != driver.detour.address):
        return
    for index in range(driver.at + 1, driver.at + steps + 1):
        step = row(driver.way, index)
        if step.road == NONE:
            report(state, driver, Event.STEP, step.dot, 0)
        else:
            report(state, driver, Event.DETOUR, step.dot, 0)
            count(state.recorder, state.stage.first_road + step.road, 1)
