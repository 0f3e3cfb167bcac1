"""Which of a class's devices are there. They ask for news every few seconds, of any server."""

import time
from collections.abc import Iterable

from playmat.classes.state.classroom import Classroom
from playmat.classes.state.register import Device
from playmat.tables.live.notices import Present
from playmat.tables.live.presence import Presence
from playmat.tables.live.table import TableServices


class RollCall:
    """It names devices by id, so that a whole class fits into one notice."""

    def __init__(self, code: str, services: TableServices) -> None:
        self._code = code
        self._services = services
        self._presence = Presence(services.timings, time.monotonic())
        # When the other servers were last told of each device.
        self._told_at: dict[int, float] = {}

    def saw(self, device: Device, everybody: Iterable[Device]) -> None:
        now = time.monotonic()
        self._presence.asked(str(device.id), now)
        told_at = self._told_at.get(device.id)
        if told_at is None or now - told_at > self._services.timings.lease / 3:
            self._told_at[device.id] = now
            self.tell_servers(everybody)

    def tell_servers(self, devices: Iterable[Device], asks: bool = False) -> None:
        if self._services.notices.are_carried:
            seconds = self._presence.report({str(one.id) for one in devices}, time.monotonic())
            here = {device: round(left, 1) for device, left in seconds.items() if left > 0}
            self._services.notices.send(Present(self._code, here, asks))

    def hear(self, server: str, notice: Present, devices: Iterable[Device]) -> None:
        self._presence.hear(server, notice.seconds, time.monotonic())
        if notice.asks:
            self.tell_servers(devices)

    def away(self, classroom: Classroom) -> set[int]:
        """Return the ids of the devices that are neither asking here nor at their table."""
        now = time.monotonic()
        return {
            device.id
            for device in classroom.register.devices
            if self._presence.here_until(str(device.id)) <= now
            and not _is_at_table(classroom, device)
        }


def _is_at_table(classroom: Classroom, device: Device) -> bool:
    table = classroom.tables.get(device.table or "")
    return table is not None and device.key not in table.attendance.away
